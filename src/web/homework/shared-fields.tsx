// Settings that homework and self-paced rooms both have.
import { t } from '../../i18n/messages.ts';
import type { CallBy } from '../../play/homework/clue-bingo.ts';
import { Choice, Toggle } from '../ui/fields.tsx';

export function CallByField(props: { value: CallBy; onChange: (callBy: CallBy) => void }) {
  return (
    <Choice<CallBy>
      {...props}
      label={t('Call each word by')}
      options={[
        ['clue', t('Its clue')],
        ['picture', t('Its picture')],
        ['voice', t('Saying it')],
      ]}
    />
  );
}

export function HintsToggle(props: { value: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <Toggle
      {...props}
      label={t('Allow hints')}
      note={t('One letter for each word. The mark book shows who took one.')}
    />
  );
}
