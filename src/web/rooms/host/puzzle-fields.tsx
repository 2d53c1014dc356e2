import type { GameId } from '../../../games/catalogue.ts';
import type { OptionsOf } from '../../../games/games.ts';
import { t } from '../../../i18n/messages.ts';
import { MAX_ROUNDS } from '../../../rooms/protocol.ts';
import type { Forms, GameSettings, GameUi } from '../../boards/game-ui.ts';
import { isOwnList, loadWords } from '../../lists/word-source.ts';
import { Choice, NumberField, Select, Toggle } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/loaded.tsx';
import { MODE_TEXT } from '../modes.ts';
import { useForms, useGameUi } from '../use-game-ui.ts';
import { DisplayFields, DurationField, MatchFields } from './match-fields.tsx';
import { repeatWarning } from './match-text.ts';
import { blankSecret, gameSettings, type RoomForm, withGameSettings, withMode } from './room-form.ts';

/** An own secret, while it is being typed. */
interface SecretDraft {
  readonly options?: OptionsOf<GameId>;
  readonly isShown: boolean;
}

export const NO_SECRET: SecretDraft = { isShown: false };

/** Filtering a whole dictionary would freeze the form. */
const MAX_WORDS_COUNTED = 5000;
const TIMER_SECONDS = [10, 20, 30, 45, 60, 90];
const TIMER_MINUTES = [2, 3, 5, 10];
const TIMER_LABELS: Readonly<Record<'race' | 'turns', () => string>> = {
  race: () => t('Time for a round'),
  turns: () => t('Time for a turn'),
};

const timerOptions = () => [
  [undefined, t('No timer')] as const,
  ...TIMER_SECONDS.map(
    (count) => [count, t('{count, plural, one {# second} other {# seconds}}', { count })] as const,
  ),
  ...TIMER_MINUTES.map(
    (count) => [count * 60, t('{count, plural, one {# minute} other {# minutes}}', { count })] as const,
  ),
];

interface PuzzleFieldsProps {
  readonly form: RoomForm;
  readonly onChange: (form: RoomForm) => void;
  readonly secret: SecretDraft;
  readonly onSecret: (secret: SecretDraft) => void;
}

export function PuzzleFields(props: PuzzleFieldsProps) {
  const { form, onChange } = props;
  const { mode, hasOwnSecret, rounds, seconds } = form;
  const ui = useGameUi(form.game);
  const forms = useForms(ui);
  const settings = gameSettings(form);
  const counts = useLoaded(async () => ui && countWords(ui, settings), [ui, form.setups]).value;
  const isPaced = mode === 'paced';
  const warning = hasOwnSecret || isPaced ? undefined : repeatWarning(rounds, counts?.usable);
  const set = (change: Partial<RoomForm>) => onChange({ ...form, ...change });
  return (
    <>
      <Choice
        label={t('Way to play')}
        note={MODE_TEXT[mode].description()}
        value={mode}
        options={(['race', 'paced', 'turns'] as const).map((id) => [id, MODE_TEXT[id].title()] as const)}
        onChange={(chosen) => onChange(withMode(form, chosen))}
      />
      {!isPaced && (
        <Choice
          label={t('Who picks the secret')}
          value={hasOwnSecret}
          options={[
            [false, t('Parlour')],
            [true, t('I do', {}, 'who picks the secret')],
          ]}
          onChange={(isOwn) => set({ hasOwnSecret: isOwn })}
        />
      )}
      {hasOwnSecret
        ? forms?.secret && <OwnSecret {...props} Fields={forms.secret.Fields} />
        : forms && (
            <forms.Settings
              settings={settings}
              isClassicOnly={isPaced}
              onChange={(next) => onChange(withGameSettings(form, next))}
            />
          )}
      <div class="fields">
        {!hasOwnSecret && (
          <NumberField
            label={isPaced ? t('Puzzles for each player') : t('Rounds')}
            placeholder={
              isOwnList(settings.words)
                ? Math.min(counts?.usable ?? MAX_ROUNDS, MAX_ROUNDS)
                : isPaced
                  ? ''
                  : t('No limit')
            }
            note={counts && describeCounts(counts)}
            value={rounds}
            onChange={(count) => set({ rounds: count })}
          />
        )}
        {isPaced ? (
          <DurationField {...{ form, set }} />
        ) : (
          <Select
            label={TIMER_LABELS[mode]()}
            value={seconds}
            options={timerOptions()}
            onChange={(chosen) => set({ seconds: chosen })}
          />
        )}
      </div>
      <MatchFields {...{ form, set }} />
      <DisplayFields {...{ form, set }} />
      {warning && (
        <p class="room-warning" role="status">
          {warning}
        </p>
      )}
    </>
  );
}

async function countWords(ui: GameUi<GameId>, { options, words }: GameSettings<GameId>) {
  const list = isOwnList(words) ? await loadWords(words) : undefined;
  if (!list?.ok || list.value.words.length > MAX_WORDS_COUNTED) return undefined;
  const filtered = ui.filterPlayable?.({ ...options, ...list.value });
  return filtered?.ok
    ? { usable: filtered.value.usable.length, unusable: filtered.value.unusable.length }
    : undefined;
}

/** It gives counts and never a word, because the screen may be projected. */
function describeCounts({ usable, unusable }: { usable: number; unusable: number }): string {
  return unusable > 0
    ? t(
        '{usable, plural, one {# word} other {# words}} to play. This game leaves out {unusable, number} more.',
        {
          usable,
          unusable,
        },
      )
    : t('{usable, plural, one {# word} other {# words}} to play.', { usable });
}

function OwnSecret(props: PuzzleFieldsProps & { Fields: NonNullable<Forms<GameId>['secret']>['Fields'] }) {
  const { form, secret, onSecret, Fields } = props;
  return (
    <>
      <Fields
        options={secret.options ?? blankSecret(form)}
        isMasked={!secret.isShown}
        onChange={(options) => onSecret({ ...secret, options })}
      />
      <Toggle
        label={t('Show the secret')}
        note={t('Leave this off if the screen is projected.')}
        value={secret.isShown}
        onChange={(isShown) => onSecret({ ...secret, isShown })}
      />
    </>
  );
}
