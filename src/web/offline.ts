// The game in hand loads first, and the rest of the app after it.
const HEAD_START_MS = 1000;

/**
 * Keeps the whole app for use offline. A newer release waits until every Parlour tab has closed, so it
 * never interrupts a game. Browsers allow this only on HTTPS and localhost.
 */
export function registerServiceWorker(): void {
  const register = () => navigator.serviceWorker?.register('./sw.js').catch(console.warn);
  addEventListener('load', () => setTimeout(register, HEAD_START_MS));
}
