import { useLayoutEffect, useReducer } from 'preact/hooks';
import { createNotifier, type Subscribable } from '../../core/notifier.ts';

export interface ReadableStore<T> extends Subscribable {
  get(): T;
}

export interface Store<T> extends ReadableStore<T> {
  set(value: T): void;
}

/** A value in memory that components can follow with `useValue`. */
export function createStore<T>(initial: T): Store<T> {
  const { subscribe, notify } = createNotifier();
  let value = initial;
  return {
    get: () => value,
    set(next) {
      value = next;
      notify();
    },
    subscribe,
  };
}

/** Renders the component again whenever `source` changes. */
export function useSubscription(source: Subscribable): void {
  const [, rerender] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    // A change may have come between the first render and now.
    rerender(undefined);
    return source.subscribe(() => rerender(undefined));
  }, [source]);
}

export function useValue<T>(source: ReadableStore<T>): T {
  useSubscription(source);
  return source.get();
}
