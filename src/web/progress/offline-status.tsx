import { t } from '../../i18n/messages.ts';
import { IS_SINGLE_FILE } from '../address.ts';
import { serviceWorkers, storeOfflineCopy } from '../offline.ts';
import { useLoaded } from '../ui/loaded.tsx';
import { UpdateButton } from './update-button.tsx';

function whenStored(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = resolve;
    storeOfflineCopy(port2).catch(reject);
  });
}

export function OfflineStatus() {
  const isStored = useLoaded(whenStored).value;
  if (IS_SINGLE_FILE)
    return <p>{t('This file already works with no network. It does everything but rooms.')}</p>;
  return (
    <>
      <p>
        {!serviceWorkers
          ? t(
              'At this address Parlour needs its server. Browsers keep an app for offline use only on HTTPS or localhost.',
            )
          : isStored
            ? t(
                'Ready for offline use: everything but rooms works with no network. For an icon of its own, choose “Install” or “Add to Home Screen” in your browser’s menu.',
              )
            : t('Parlour is being stored for offline use…')}
      </p>
      <UpdateButton />
    </>
  );
}
