import { t } from '../../i18n/messages.ts';
import { IS_SINGLE_FILE } from '../address.ts';
import { serviceWorkers } from '../offline.ts';
import { useLoaded } from '../ui/loaded.tsx';
import { UpdateButton } from './update-button.tsx';

export function OfflineStatus() {
  const { value: registration } = useLoaded(async () => serviceWorkers?.ready);
  if (IS_SINGLE_FILE)
    return <p>{t('This file already works with no network. It does everything but rooms.')}</p>;
  return (
    <>
      <p>
        {!serviceWorkers
          ? t(
              'At this address Parlour needs its server. Browsers keep an app for offline use only on HTTPS or localhost.',
            )
          : registration
            ? t(
                'Ready for offline use: everything but rooms works with no network. For an icon of its own, choose “Install” or “Add to Home Screen” in your browser’s menu.',
              )
            : t('Parlour is being stored for offline use…')}
      </p>
      <UpdateButton />
    </>
  );
}
