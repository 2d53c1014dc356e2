import { useLayoutEffect, useRef } from 'preact/hooks';

function isMeantForPage(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  // AltGr types letters such as ą, and Windows reports it as Ctrl with Alt.
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  if (shortcut || event.isComposing || document.querySelector('dialog[open]')) return false;
  if (target.closest('input, textarea')) return false;
  // A drop-down needs only Up and Down, so a presenter's remote goes on working.
  if (target.closest('select')) return /^(Page|Arrow[LR])/.test(event.key);
  return !(['Enter', ' '].includes(event.key) && target.closest('button, a, summary'));
}

/** Listens for the keys that no control, dialog or shortcut is using. `handle` says whether it took the key. */
export function useKeys(handle: (key: string) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!event.repeat && isMeantForPage(event) && latest.current(event.key)) event.preventDefault();
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

/** True for a key that types something. Other keys have names such as Dead or F1. The Arabic lam-alef key types two letters. */
export function isTyped(key: string): boolean {
  return !/^( ?$|\w\w)/.test(key);
}

const ARROWS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A key handler for a grid of buttons. It uses their positions on screen, so it suits any wrapping. */
export function moveByArrows(event: KeyboardEvent): void {
  const [x, y] = ARROWS[event.key] ?? [];
  if (x === undefined || y === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const from = (event.target as Element).getBoundingClientRect();
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')].map((button) => {
    const { left, top } = button.getBoundingClientRect();
    const [across, down] = [left - from.left, top - from.top];
    return { button, ahead: across * x + down * y, aside: Math.abs(across * y + down * x) };
  });
  const distance = ({ ahead, aside }: (typeof buttons)[number]) => ahead + aside * 3;
  const [nearest] = buttons
    .filter(({ ahead, aside }) => ahead > 8 && (y !== 0 || aside < 8))
    .sort((first, second) => distance(first) - distance(second));
  nearest?.button.focus();
}
