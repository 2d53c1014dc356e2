import { currentLocale } from '../i18n/locale.ts';
import { IS_SINGLE_FILE } from './address.ts';
import { LANGUAGE_CACHE } from './language/names.ts';

// The page being opened loads first, and the rest of the app after it.
const REGISTER_DELAY_MS = 1000;

/** Absent in the one-file app, and at any address but HTTPS and localhost. */
export const serviceWorkers = IS_SINGLE_FILE
  ? undefined
  : (navigator.serviceWorker as ServiceWorkerContainer | undefined);

/** Stores the whole app for use offline, in this page's language. `done` gets a message when it has. */
export async function storeOfflineCopy(...done: MessagePort[]): Promise<void> {
  if (!serviceWorkers) return;
  await caches.open(LANGUAGE_CACHE + currentLocale());
  // Offline this fails, and the worker that is already there may still have everything.
  serviceWorkers.register('./sw.js').catch(console.warn);
  (await serviceWorkers.ready).active?.postMessage({ type: 'STORE_LANGUAGES' }, done);
}

export function startOfflineCopy(): void {
  // Only a page that came from the offline copy can be out of date, and it loads this from that copy.
  if (serviceWorkers?.controller) import('./update.ts').then(({ watchUpdates }) => watchUpdates());
  setTimeout(() => storeOfflineCopy().catch(console.warn), REGISTER_DELAY_MS);
}
