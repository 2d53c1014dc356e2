import { useLayoutEffect, useReducer } from 'preact/hooks';

export interface Subscribable {
  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void;
}

export interface ReadableStore<T> extends Subscribable {
  get(): T;
}

export function watch<T>(first: T): ReadableStore<T> & { set(value: T): void } {
  const listeners = new Set<() => void>();
  let value = first;
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Draws the component again whenever `source` changes. */
export function useSubscription(source: Subscribable): void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    // A change may have come between the first drawing and now.
    redraw(undefined);
    return source.subscribe(() => redraw(undefined));
  }, [source]);
}

export function useValue<T>(source: ReadableStore<T>): T {
  useSubscription(source);
  return source.get();
}
