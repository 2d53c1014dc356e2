import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import { Button } from '../ui/button.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { isUpdateWaiting, takeUpdate } from '../update.ts';

export function UpdateButton() {
  const isWaiting = useValue(isUpdateWaiting);
  const [status, setStatus] = useState<string>();
  const update = useSingleFlight(async () => {
    setStatus(t('Looking for an update…'));
    try {
      if (!(await takeUpdate())) setStatus(t('Parlour is up to date.'));
    } catch {
      setStatus(t('The server did not answer. Check the connection and try again.'));
    }
  });
  return (
    <div class="row">
      <Button onClick={update}>{isWaiting ? t('Update now') : t('Check for updates')}</Button>
      <span role="status">{status ?? (isWaiting && t('A new version of Parlour is ready.'))}</span>
    </div>
  );
}
