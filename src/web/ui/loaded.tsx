import type { Attributes, ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { localize, msg } from '../../i18n/messages.ts';
import { notify } from './notices.tsx';

export const LOAD_FAILED = msg('This part of Parlour did not load. Check the connection and try again.');
export const NOT_LOADED = LOAD_FAILED.message;

/** Runs `load` at first and whenever `inputs` change. A late answer to an earlier run is dropped. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): { value?: T; failed?: true } {
  const [state, setState] = useState<{ value?: T; failed?: true }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => {
        console.error(error);
        if (wanted) setState({ failed: true });
      },
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return state;
}

/** A component whose code loads when it is first drawn, which keeps the first load small. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  return (props: Props & Attributes) => {
    const { value } = useLoaded(() => load().catch(() => notify(localize(LOAD_FAILED))));
    return value ? <value.default {...props} /> : null;
  };
}
