import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { CATALOGUE, GAME_IDS, type GameId } from '../../../games/catalogue.ts';
import type { OptionsOf } from '../../../games/games.ts';
import { localize, type Message, msg, t } from '../../../i18n/messages.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { useChosenCards } from '../../bingo/cards/card-choice.ts';
import { GAME_UIS } from '../../boards/game-uis.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Form, Problem } from '../../ui/fields.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { HallFields } from './hall-fields.tsx';
import { hallSetup } from './hall-form.ts';
import { BingoModeField, PacedBingoFields } from './paced-bingo-fields.tsx';
import { NO_SECRET, PuzzleFields } from './puzzle-fields.tsx';
import { blankSecret, isHall, puzzleSetup, type RoomForm, withGame } from './room-form.ts';
import { SpokenWordsWarning } from './spoken-words-warning.tsx';

const HIDDEN_REASON = msg(
  'That secret, or a setting beside it, was refused. To read why, tick “Show the secret” and try again.',
);

interface SetupFormProps {
  readonly form: RoomForm;
  readonly onChange: (form: RoomForm) => void;
  /** The label of the button that submits it. */
  readonly action: string;
  readonly onSubmit: (setup: Setup) => Promise<Outcome>;
  /** What the fields of an own secret start from. */
  readonly initialSecret?: OptionsOf<GameId> | undefined;
  /** More fields, at the end. */
  readonly children?: ComponentChildren;
}

export function SetupForm({ form, onChange, action, onSubmit, initialSecret, children }: SetupFormProps) {
  const [secret, setSecret] = useState({ ...NO_SECRET, ...(initialSecret && { options: initialSecret }) });
  const [refused, setRefused] = useState<{ form: RoomForm; secret: object; reason: Message }>();
  const [isSending, setSending] = useState(false);
  const chosen = useChosenCards(form.hall.choice);
  const hasCards = isHall(form);
  const hasOwnSecret = form.hasOwnSecret && !hasCards;

  /** Gives the reason if it is refused. */
  async function send(): Promise<Message | undefined> {
    const options = secret.options ?? blankSecret(form);
    // Without a secret, the server would choose one itself.
    const missing = hasOwnSecret && (await findMissing(form.game, options));
    if (missing) return missing;
    const setup = hasCards ? hallSetup(form.hall, chosen) : await puzzleSetup(form, options);
    const outcome = setup.ok ? await onSubmit(setup.value) : setup;
    if (outcome.ok) return undefined;
    // The reason may quote a part of the secret.
    return hasOwnSecret && !secret.isShown && outcome.code === 'bad-option' ? HIDDEN_REASON : outcome;
  }

  const submit = useSingleFlight(async () => {
    setRefused(undefined);
    setSending(true);
    const reason = await send().finally(() => setSending(false));
    setRefused(reason && { form, secret, reason });
  });

  function chooseGame(game: GameId) {
    setSecret(NO_SECRET);
    onChange(withGame(form, game));
  }

  const isCurrent = refused?.form === form && refused.secret === secret;
  return (
    <div data-accent={form.game}>
      <Form onSubmit={submit}>
        <Choice
          label={t('Game', {}, 'which game to play')}
          value={form.game}
          options={GAME_IDS.map((id) => [id, CATALOGUE[id].title()] as const)}
          onChange={chooseGame}
        />
        {form.game === 'bingo' && <BingoModeField {...{ form, onChange }} />}
        {hasCards ? (
          <HallFields hall={form.hall} chosen={chosen} onChange={(hall) => onChange({ ...form, hall })} />
        ) : form.game === 'bingo' ? (
          <PacedBingoFields {...{ form, onChange }} />
        ) : (
          <PuzzleFields key={form.game} {...{ form, onChange, secret }} onSecret={setSecret} />
        )}
        {!hasCards && <SpokenWordsWarning form={form} />}
        {children}
        <Problem message={isCurrent ? localize(refused.reason) : undefined} />
        <span class="room-action" aria-busy={isSending}>
          <Button look="primary large">{action}</Button>
        </span>
      </Form>
    </div>
  );
}

async function findMissing<Id extends GameId>(
  game: Id,
  options: OptionsOf<Id>,
): Promise<Message | undefined> {
  const forms = await (await GAME_UIS[game]()).default.forms();
  return forms.default.secret?.check(options);
}
