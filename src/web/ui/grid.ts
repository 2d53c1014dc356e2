import { useState } from 'preact/hooks';
import { moveByArrows } from './keys.ts';

/** Makes a group of buttons one stop for Tab, with the arrow keys moving inside it. */
export function useGrid(label: string, firstStop = 0) {
  const [stop, setStop] = useState(firstStop);
  return {
    group: { role: 'group', 'data-repeatable': true, 'aria-label': label, onKeyDown: moveByArrows } as const,
    button: (index: number) =>
      ({ type: 'button', tabIndex: index === stop ? 0 : -1, onFocus: () => setStop(index) }) as const,
  };
}

/** A click or tap would leave the focus on a key, and Enter or Space would then press it again. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
