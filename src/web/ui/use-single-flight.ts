import { useRef } from 'preact/hooks';

/** Ignores a call while the last is still at work, so that a double tap saves once. */
export function useSingleFlight<Inputs extends unknown[]>(action: (...inputs: Inputs) => Promise<void>) {
  const working = useRef(false);
  return async (...inputs: Inputs) => {
    if (working.current) return;
    working.current = true;
    await action(...inputs).finally(() => {
      working.current = false;
    });
  };
}
