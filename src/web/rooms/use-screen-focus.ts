import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Focuses an element whenever `screen` changes, because the control that had the focus is gone. */
export function useScreenFocus(screen: unknown): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The new screen may have given the focus to its own field, as a hall does for balls entered by hand.
    if (!document.querySelector('dialog[open], [data-game-focus]:focus'))
      frame.current?.focus({ preventScroll: true });
  }, [screen]);
  return frame;
}
