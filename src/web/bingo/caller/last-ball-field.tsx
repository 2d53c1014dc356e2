import { t } from '../../../i18n/messages.ts';
import { Toggle } from '../../ui/fields.tsx';

export function LastBallField(props: { value: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <Toggle
      {...props}
      label={t('A win must include the last ball')}
      note={t('The strict rule of the halls. Without it, a late claim still holds.')}
    />
  );
}
