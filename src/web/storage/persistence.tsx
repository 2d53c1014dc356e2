import { t } from '../../i18n/messages.ts';
import { IS_SINGLE_FILE } from '../address.ts';
import { useLoaded } from '../ui/loaded.tsx';
import { createStore, useValue } from '../ui/subscriptions.ts';

const isGranted = createStore(false);

/**
 * Asks the browser not to erase this site's storage. Firefox shows a prompt, so call it only after the user
 * has saved something. Plain HTTP has no such request.
 */
export async function requestPersistence(): Promise<void> {
  isGranted.set(!!(await navigator.storage?.persist?.().catch(() => false)));
}

/** Says how to keep lists safe, unless the browser has promised to keep them. */
export function StorageAdvice() {
  const wasJustGranted = useValue(isGranted);
  const { value: isPersistent } = useLoaded(async () => !!(await navigator.storage?.persisted?.()));
  if (isPersistent !== false || wasJustGranted) return null;
  return (
    <p class="note">
      {t('This browser may erase your lists. Safari does so after seven days without a visit.')}{' '}
      {IS_SINGLE_FILE
        ? t('To keep them safe, export them, also before you move or rename this file.')
        : t('To keep them safe, export them, or add Parlour to the Home Screen and import them there.')}
    </p>
  );
}
