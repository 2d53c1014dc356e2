import { t } from '../../../i18n/messages.ts';
import { localPack } from '../../../words/default-pack.ts';
import { CallByField } from '../../homework/shared-fields.tsx';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { Choice, NumberField } from '../../ui/fields.tsx';
import { MODE_TEXT } from '../modes.ts';
import { DisplayFields, DurationField, MatchFields } from './match-fields.tsx';
import { gameSettings, isHall, type RoomForm, withGameSettings, withPacedBingo } from './room-form.ts';

interface FormProps {
  readonly form: RoomForm;
  readonly onChange: (form: RoomForm) => void;
}

export function BingoModeField({ form, onChange }: FormProps) {
  const mode = isHall(form) ? 'hall' : 'paced';
  return (
    <Choice
      label={t('Way to play')}
      note={mode === 'paced' ? MODE_TEXT.paced.description() : undefined}
      value={mode}
      options={(['hall', 'paced'] as const).map((id) => [id, MODE_TEXT[id].title()] as const)}
      onChange={(chosen) => onChange(withPacedBingo(form, chosen === 'paced' ? 'clue' : undefined))}
    />
  );
}

export function PacedBingoFields({ form, onChange }: FormProps) {
  const set = (change: Partial<RoomForm>) => onChange({ ...form, ...change });
  return (
    <>
      <WordSourceField
        value={gameSettings(form).words ?? { pack: localPack() }}
        onChange={(words) => onChange(withGameSettings(form, { options: {}, words }))}
      />
      <CallByField value={form.callBy ?? 'clue'} onChange={(callBy) => set({ callBy })} />
      <div class="fields">
        <NumberField
          label={t('Number of words')}
          placeholder=""
          value={form.rounds}
          onChange={(rounds) => set({ rounds })}
        />
        <DurationField {...{ form, set }} />
      </div>
      <MatchFields {...{ form, set }} />
      <DisplayFields {...{ form, set }} />
    </>
  );
}
