import { counted } from '../../../core/text.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { OptionsOf } from '../../../games/games.ts';
import type { Forms, GameSettings, GameUi } from '../../boards/game-ui.ts';
import { isOwnList, loadWords } from '../../lists/word-source.ts';
import { Choice, NumberField, Select, Toggle } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/loaded.tsx';
import { useKit } from '../room-table.ts';
import { WAYS } from '../ways.ts';
import { gameSetup, type RoomForm, withGameSetup } from './room-form.ts';

/** An own secret, while it is being typed. */
export interface Secret {
  readonly options: OptionsOf<GameId>;
  /** Without one, the server would choose a secret itself. */
  readonly isGiven: boolean;
  readonly isShown: boolean;
}

export const NO_SECRET: Secret = { options: {}, isGiven: false, isShown: false };

/** Sifting a whole dictionary would hold up the form. */
const MOST_SIFTED = 5000;
const MODES = (['race', 'turns'] as const).map((mode) => [mode, WAYS[mode].title] as const);
const TIMERS = [
  [undefined, 'No timer'] as const,
  ...[10, 20, 30, 45, 60, 90].map((seconds) => [seconds, `${seconds} seconds`] as const),
  ...[2, 3, 5, 10].map((minutes) => [minutes * 60, counted(minutes, 'minute')] as const),
];

interface PuzzleFieldsProps {
  readonly form: RoomForm;
  readonly onChange: (form: RoomForm) => void;
  readonly secret: Secret;
  readonly onSecret: (secret: Secret) => void;
}

export function PuzzleFields(props: PuzzleFieldsProps) {
  const { form, onChange } = props;
  const { mode, hasOwnSecret, rounds, seconds } = form;
  const kit = useKit(form.game);
  const forms = useLoaded(async () => kit?.forms(), [kit]).value?.default;
  const listNote = useLoaded(async () => kit && describeList(kit, gameSetup(form)), [kit, form.setups]).value;
  const set = (change: Partial<RoomForm>) => onChange({ ...form, ...change });
  return (
    <>
      <Choice
        label="Way to play"
        note={WAYS[mode].detail}
        value={mode}
        options={MODES}
        onChange={(chosen) => set({ mode: chosen, seconds: undefined })}
      />
      <Choice
        label="Who picks the secret"
        value={hasOwnSecret}
        options={[
          [false, 'Parlour'],
          [true, 'I do'],
        ]}
        onChange={(isOwn) => set({ hasOwnSecret: isOwn })}
      />
      {hasOwnSecret
        ? forms?.secret && <OwnSecret {...props} fields={forms.secret} />
        : forms && (
            <forms.Settings
              setup={gameSetup(form)}
              onChange={(next) => onChange(withGameSetup(form, next))}
            />
          )}
      <div class="fields">
        {!hasOwnSecret && (
          <NumberField
            label="Rounds"
            placeholder="No limit"
            note={listNote}
            value={rounds}
            onChange={(count) => set({ rounds: count })}
          />
        )}
        <Select
          label={mode === 'race' ? 'Time for a round' : 'Time for a turn'}
          value={seconds}
          options={TIMERS}
          onChange={(chosen) => set({ seconds: chosen })}
        />
      </div>
    </>
  );
}

/** It gives counts and never a word, because the screen may be projected. */
async function describeList(
  kit: GameUi<GameId>,
  { options, words }: GameSettings<GameId>,
): Promise<string | undefined> {
  const list = isOwnList(words) ? await loadWords(words) : undefined;
  if (!list?.ok || list.value.words.length > MOST_SIFTED) return undefined;
  const sifted = kit.filterPlayable?.({ ...options, ...list.value });
  if (!sifted?.ok) return undefined;
  const { usable, unusable } = sifted.value;
  const rest = unusable.length > 0 ? ` This game leaves out ${counted(unusable.length, 'other')}.` : '';
  return `${counted(usable.length, 'word')} to go round.${rest}`;
}

function OwnSecret(props: PuzzleFieldsProps & { fields: NonNullable<Forms<GameId>['secret']> }) {
  const { form, secret, onSecret, fields } = props;
  // A game that was set to words takes a word for its secret.
  const options = { ...(gameSetup(form).words && { lang: 'en' }), ...secret.options };
  return (
    <>
      <fields.Fields
        options={options}
        isMasked={!secret.isShown}
        onChange={(next) =>
          onSecret({ ...secret, options: next, isGiven: !!Reflect.get(next, fields.option) })
        }
      />
      <Toggle
        label="Show the secret"
        note="Leave this off if the screen is projected."
        value={secret.isShown}
        onChange={(isShown) => onSecret({ ...secret, isShown })}
      />
    </>
  );
}
