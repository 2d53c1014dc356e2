import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { CATALOGUE, GAME_IDS } from '../../../games/catalogue.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { useChosenCards } from '../../bingo/cards/card-choice.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Form, Problem } from '../../ui/fields.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { HallFields } from './hall-fields.tsx';
import { NO_SECRET, PuzzleFields } from './puzzle-fields.tsx';
import { hallSetup, puzzleSetup, type RoomForm } from './room-form.ts';

const GAMES = GAME_IDS.map((id) => [id, CATALOGUE[id].title()] as const);
const UNSAID =
  'That secret, or a setting beside it, will not do. To read why, show the secret and try again.';

interface SetupFormProps {
  readonly form: RoomForm;
  readonly onChange: (form: RoomForm) => void;
  readonly action: string;
  readonly onSubmit: (setup: Setup) => Promise<Outcome>;
  /** More fields, at the end. */
  readonly children?: ComponentChildren;
}

export function SetupForm({ form, onChange, action, onSubmit, children }: SetupFormProps) {
  const [secret, setSecret] = useState(NO_SECRET);
  const [refused, setRefused] = useState<{ of: unknown[]; message: string }>();
  const chosen = useChosenCards(form.hall.choice);
  const isHall = form.game === 'bingo';

  const submit = useSingleFlight(async () => {
    setRefused(undefined);
    const setup = isHall
      ? hallSetup(form.hall, chosen)
      : await puzzleSetup(form, secret.isGiven ? secret.options : undefined);
    const outcome = setup.ok ? await onSubmit(setup.value) : setup;
    if (outcome.ok) return;
    // The reason may quote a part of the secret.
    const mayTell = isHall || !form.hasOwnSecret || secret.isShown || outcome.code !== 'bad-option';
    setRefused({ of: [form, secret], message: mayTell ? outcome.message : UNSAID });
  });

  function chooseGame(game: RoomForm['game']) {
    setSecret(NO_SECRET);
    onChange({ ...form, game });
  }

  const isCurrent = refused?.of[0] === form && refused.of[1] === secret;
  return (
    <div class="room-fields" data-accent={form.game}>
      <Form onSubmit={submit}>
        <Choice label="Game" value={form.game} options={GAMES} onChange={chooseGame} />
        {isHall ? (
          <HallFields hall={form.hall} chosen={chosen} onChange={(hall) => onChange({ ...form, hall })} />
        ) : (
          <PuzzleFields key={form.game} {...{ form, onChange, secret }} onSecret={setSecret} />
        )}
        {children}
        <Problem message={isCurrent ? refused.message : undefined} />
        <Button look="primary large">{action}</Button>
      </Form>
    </div>
  );
}
