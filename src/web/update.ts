// A newer release downloads in the background and then waits, so that it never interrupts a game.
import { t } from '../i18n/messages.ts';
import { IS_SINGLE_FILE } from './address.ts';
import { notify } from './ui/notices.tsx';
import { createStore } from './ui/subscriptions.ts';

const ACTIVATION_TIMEOUT_MS = 2000;

export const isUpdateWaiting = createStore(false);
let hasReplacedWorker = false;

const findRegistration = async () =>
  IS_SINGLE_FILE ? undefined : navigator.serviceWorker?.getRegistration();

/** Resolves when `worker` is no longer in one of `states`. */
function leaves(worker: ServiceWorker | null, ...states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const check = () => (worker && states.includes(worker.state)) || resolve();
    worker?.addEventListener('statechange', check);
    check();
  });
}

/** Compares this page's entry script, whose name changes with every release, with the server's. */
async function isPageOutdated(): Promise<boolean> {
  const entry = document.querySelector('script[type=module]')?.getAttribute('src');
  // The query makes the offline copy pass the request on.
  const response = await fetch('./?current', { cache: 'no-store' });
  return !!entry && response.ok && !(await response.text()).includes(entry);
}

/** Chromium may delay this for minutes if the old worker was busy when asked, so the wait is limited. */
async function activate(waiting: ServiceWorker): Promise<boolean> {
  waiting.postMessage({ type: 'SKIP_WAITING' });
  const timeout = new Promise((resolve) => setTimeout(resolve, ACTIVATION_TIMEOUT_MS));
  await Promise.race([leaves(waiting, 'installed', 'activating'), timeout]);
  return waiting.state !== 'installed';
}

/**
 * Reloads into the server's release if that differs from this page's, or into one that has been downloaded.
 * Resolves to false if there is none, so calling it on every load cannot loop. Rejects if the server
 * cannot be reached.
 */
export async function takeUpdate(): Promise<boolean> {
  if (IS_SINGLE_FILE) return false;
  const registration = await findRegistration();
  if (registration) {
    await registration.update().catch((error) => {
      if (!registration.waiting) throw error;
    });
    await leaves(registration.installing, 'installing');
  }
  const isActivated = registration?.waiting && (await activate(registration.waiting));
  if (!isActivated) {
    if (!(await isPageOutdated())) return false;
    // A reload would bring the old offline copy back. The new page makes a new one.
    if (!hasReplacedWorker) await registration?.unregister();
  }
  location.reload();
  return true;
}

/** For a page that came from the offline copy. */
export async function watchUpdates(): Promise<void> {
  const registration = await findRegistration();
  if (!registration) return;
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Reloading is how most people ask for an update.
  if (registration.waiting && navigation?.type === 'reload' && (await takeUpdate().catch(console.warn)))
    return;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // Another tab took the update, and the parts of this release that have not loaded are gone.
    hasReplacedWorker = true;
    notify(t('Parlour has been updated. Reload to use the new version. Your games are saved.'), {
      lasting: true,
      action: { label: t('Reload'), run: () => location.reload() },
    });
  });
  const check = async () => {
    await leaves(registration.installing, 'installing');
    isUpdateWaiting.set(!!registration.waiting);
  };
  registration.addEventListener('updatefound', check);
  await check();
}
