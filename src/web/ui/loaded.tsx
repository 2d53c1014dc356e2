import type { Attributes, ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { localize, msg } from '../../i18n/messages.ts';
import { ChunkLoadError } from '../load-chunk.ts';
import { useNotice } from './notices.tsx';

export const LOAD_FAILED = msg('This part of Parlour did not load. Check the connection and try again.');
const RETRY_MS = 3000;

interface Loaded<T> {
  readonly value?: T;
  readonly failed?: true;
}

/**
 * Runs `load` at first and whenever `inputs` change, and drops a late result of an earlier run.
 * If it failed for want of a chunk, it runs again every few seconds.
 */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): Loaded<T> & { retry(): void } {
  const [state, setState] = useState<Loaded<T>>({});
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt(attempt + 1);
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (error) => {
        console.error(error);
        if (isWanted) setState({ failed: true });
        if (error instanceof ChunkLoadError) setTimeout(() => isWanted && retry(), RETRY_MS);
      },
    );
    return () => {
      isWanted = false;
    };
  }, [...inputs, attempt]);
  return { ...state, retry };
}

/** Like `useLoaded`, with a notice for as long as it fails. */
export function useLoadedOrNotice<T>(load: () => Promise<T>, inputs?: unknown[]): T | undefined {
  const { value, failed } = useLoaded(load, inputs);
  useNotice(failed && localize(LOAD_FAILED));
  return value;
}

/** A component whose code loads when it is first rendered, which keeps the first load small. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let loaded: Awaited<ReturnType<typeof load>> | undefined;
  return (props: Props & Attributes) => {
    // Once it has loaded, it appears without an empty frame.
    loaded = useLoadedOrNotice(load) ?? loaded;
    return loaded ? <loaded.default {...props} /> : null;
  };
}
