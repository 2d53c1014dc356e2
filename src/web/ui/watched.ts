import { useLayoutEffect, useReducer } from 'preact/hooks';

export interface Changing {
  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void;
}

export interface Watchable<T> extends Changing {
  get(): T;
}

export function watch<T>(first: T): Watchable<T> & { set(value: T): void } {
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
export function useChanges(source: Changing): void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    // A change may have come between the first drawing and now.
    redraw(undefined);
    return source.subscribe(() => redraw(undefined));
  }, [source]);
}

export function useWatched<T>(source: Watchable<T>): T {
  useChanges(source);
  return source.get();
}
