import { IS_SINGLE_FILE } from './address.ts';

// The page being opened loads first, and the rest of the app after it.
const REGISTER_DELAY_MS = 1000;

/** Absent in the one-file app, and at any address but HTTPS and localhost. */
export const serviceWorkers = IS_SINGLE_FILE
  ? undefined
  : (navigator.serviceWorker as ServiceWorkerContainer | undefined);

/** Stores the whole app for use offline. */
export function registerServiceWorker(): void {
  // Only a page that came from the offline copy can be out of date, and it loads this from that copy.
  if (serviceWorkers?.controller) import('./update.ts').then(({ watchUpdates }) => watchUpdates());
  const register = () => serviceWorkers?.register('./sw.js').catch(console.warn);
  addEventListener('load', () => setTimeout(register, REGISTER_DELAY_MS));
}
