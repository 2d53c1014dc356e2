// Settings that homework and rooms both have.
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

export function EarlyReaderToggle(props: { value: boolean; onChange: (isOn: boolean) => void }) {
  return <Toggle {...props} label={t('Early reader')} note={t('Lower-case letters and larger keys.')} />;
}

export const clueOptions = () =>
  [
    ['always', t('Always')],
    ['request', t('On request')],
    ['never', t('Never')],
  ] as const;

export const drawingOptions = () =>
  [
    ['gentle', t('Balloons')],
    ['gallows', t('Gallows')],
  ] as const;
