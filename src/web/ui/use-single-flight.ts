import { useRef } from 'preact/hooks';

/** Ignores a call while the last is still running, so that a double tap saves once. */
export function useSingleFlight<Inputs extends unknown[]>(action: (...inputs: Inputs) => Promise<void>) {
  const isRunning = useRef(false);
  return async (...inputs: Inputs) => {
    if (isRunning.current) return;
    isRunning.current = true;
    await action(...inputs).finally(() => {
      isRunning.current = false;
    });
  };
}
