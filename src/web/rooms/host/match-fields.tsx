import { t } from '../../../i18n/messages.ts';
import { MODES } from '../../../rooms/modes/catalogue.ts';
import { MAX_DAYS, MAX_TEAMS, MIN_TEAMS } from '../../../rooms/protocol.ts';
import {
  clueOptions,
  drawingOptions,
  EarlyReaderToggle,
  HintsToggle,
} from '../../homework/shared-fields.tsx';
import { Select, Toggle } from '../../ui/fields.tsx';
import { canHint, canListen, mayHaveClues, type RoomForm } from './room-form.ts';
import { teamNumbers } from './team-lists.tsx';

const ADVANCE_SECONDS = [5, 10, 20, 30];
const MINUTES = [3, 5, 10, 15, 20, 30, 45, 60];
const DAYS = [1, 2, 3, 7, 14, 30, MAX_DAYS];

interface FieldsProps {
  readonly form: RoomForm;
  readonly set: (change: Partial<RoomForm>) => void;
}

/** A link or a program may have chosen a value that is not among the usual ones. */
const including = (usual: readonly number[], chosen: number | undefined) =>
  [...new Set(chosen ? [...usual, chosen] : usual)].sort((a, b) => a - b);

export function DurationField({ form: { minutes, days }, set }: FieldsProps) {
  return (
    <Select
      label={t('Runs for')}
      note={days ? t('It starts at once, and runs while you are away.') : undefined}
      // Days are negative here, so that one list can hold both.
      value={days ? -days : (minutes ?? 0)}
      options={[
        [0, t('Until I end it')],
        ...including(MINUTES, minutes).map(
          (count) => [count, t('{count, plural, one {# minute} other {# minutes}}', { count })] as const,
        ),
        ...including(DAYS, days).map(
          (count) => [-count, t('{count, plural, one {# day} other {# days}}', { count })] as const,
        ),
      ]}
      onChange={(value) =>
        set({ minutes: value > 0 ? value : undefined, days: value < 0 ? -value : undefined })
      }
    />
  );
}

export function AdvanceField(props: { value: number | undefined; onChange: (seconds?: number) => void }) {
  return (
    <Select
      {...props}
      label={t('Next round starts')}
      options={[
        [undefined, t('When I tap')],
        ...including(ADVANCE_SECONDS, props.value).map(
          (count) =>
            [count, t('{count, plural, one {After # second} other {After # seconds}}', { count })] as const,
        ),
      ]}
    />
  );
}

export function MatchFields({ form, set }: FieldsProps) {
  const { hasTeams, canAdvance } = MODES[form.mode];
  return (
    <div class="fields">
      {hasTeams && (
        <Select
          label={t('Teams')}
          value={form.teams}
          options={[
            [undefined, t('No teams')],
            ...teamNumbers(MAX_TEAMS)
              .slice(MIN_TEAMS - 1)
              .map(
                (count) => [count, t('{count, plural, one {# team} other {# teams}}', { count })] as const,
              ),
          ]}
          onChange={(teams) => set({ teams })}
        />
      )}
      {canAdvance && !form.hasOwnSecret && (
        <AdvanceField value={form.autoAdvance} onChange={(autoAdvance) => set({ autoAdvance })} />
      )}
    </div>
  );
}

export function DisplayFields({ form, set }: FieldsProps) {
  const { game, mode, display = {} } = form;
  const show = (change: RoomForm['display']) => set({ display: { ...display, ...change } });
  const own = [undefined, t('As each player likes')] as const;
  const hints = canHint(form) && (
    <HintsToggle value={!!form.hints} onChange={(isOn) => set({ hints: isOn })} />
  );
  const early = <EarlyReaderToggle value={!!display.early} onChange={(isOn) => show({ early: isOn })} />;
  if (game === 'ghosts') return null;
  // Bingo's calls are always shown, and a code has no clue.
  if (game === 'bingo' || !mayHaveClues(form))
    return (
      <>
        {hints}
        {early}
      </>
    );
  return (
    <>
      {hints}
      <details class="room-folded">
        <summary>{t('Clues, listening and early readers')}</summary>
        <div class="stack">
          <div class="fields">
            <Select<typeof display.clue>
              label={t('Clues and pictures')}
              value={display.clue}
              options={[own, ...clueOptions()]}
              onChange={(clue) => show({ clue })}
            />
            {game === 'hangman' && (
              <Select<typeof display.picture>
                label={t('Drawing')}
                value={display.picture}
                options={[own, ...drawingOptions()]}
                onChange={(picture) => show({ picture })}
              />
            )}
          </div>
          {canListen(form) && (
            <Toggle
              label={t('Listen and spell')}
              note={
                mode === 'paced' ? t('The pupil’s device says each word.') : t('This device says each word.')
              }
              value={!!display.listen}
              onChange={(listen) => show({ listen })}
            />
          )}
          {early}
        </div>
      </details>
    </>
  );
}
