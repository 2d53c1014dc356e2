import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Focuses an element whenever `screen` changes, because the control that had the focus is gone. */
export function useScreenFocus(screen: unknown): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!document.querySelector('dialog[open]')) frame.current?.focus({ preventScroll: true });
  }, [screen]);
  return frame;
}
