import { useEffect } from 'preact/hooks';
import { onUserGesture } from './user-gesture.ts';

/** Keeps the screen on while the component is shown, where the browser allows it. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: WakeLockSentinel | undefined;
    let isRequesting = false;
    let isWanted = true;
    async function request() {
      if (isRequesting || document.hidden || lock?.released === false) return;
      isRequesting = true;
      lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
      isRequesting = false;
      if (!isWanted) lock?.release();
    }
    request();
    // Browsers release the lock when the page is hidden, and iOS grants it again only inside a tap.
    document.addEventListener('visibilitychange', request);
    const stopListening = onUserGesture(request);
    return () => {
      isWanted = false;
      document.removeEventListener('visibilitychange', request);
      stopListening();
      lock?.release();
    };
  }, []);
}
