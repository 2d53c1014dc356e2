// A newer release downloads in the background and then waits, so that it never interrupts a game.
import { t } from '../i18n/messages.ts';
import { IS_SINGLE_FILE } from './address.ts';
import { notify } from './ui/notices.tsx';
import { createStore } from './ui/subscriptions.ts';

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

async function activateWaiting({ waiting }: ServiceWorkerRegistration): Promise<void> {
  waiting?.postMessage({ type: 'SKIP_WAITING' });
  await leaves(waiting, 'installed', 'activating');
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
  if (registration?.waiting) await activateWaiting(registration);
  else if (!(await isPageOutdated())) return false;
  // The download failed, and a reload would bring the offline copy back unless it is removed.
  else if (registration && !hasReplacedWorker) await registration.unregister();
  location.reload();
  return true;
}

/** For a page that came from the offline copy. */
export async function watchUpdates(): Promise<void> {
  const registration = await findRegistration();
  if (!registration) return;
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Reloading is how most people ask for an update.
  if (registration.waiting && navigation?.type === 'reload') {
    await activateWaiting(registration);
    return location.reload();
  }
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
