import { useState } from 'preact/hooks';
import type { Playable } from '../../core/session.ts';
import type { BullsView } from '../../games/bulls/rules.ts';
import type { HangmanView } from '../../games/hangman/rules.ts';
import type { Preferences } from '../preferences.ts';
import { useLoadedOrNotice } from '../ui/loaded.tsx';

let extras: typeof import('./extras/extras.tsx') | undefined;

/** Loads what a plain game does without, once it is needed. A board that needs it from the start waits for it. */
export function useExtras(playable: Playable<object>, preferences: Preferences, hasUsedPencil: boolean) {
  const { variant, hard, picture, symbols, lang } = playable.view as Partial<BullsView & HangmanView>;
  // Only presets.ts can tell pegs from other codes of letters.
  const mayHavePegs = !lang && symbols?.some((symbol) => symbol > '9');
  const isNeeded = !!(
    variant ||
    hard ||
    picture ||
    mayHavePegs ||
    preferences.earlyReader ||
    preferences.listen
  );
  const isWanted = isNeeded || hasUsedPencil || !!(playable.answer && lang);
  const [wasNeededAtFirst] = useState(isNeeded);
  extras =
    useLoadedOrNotice(async () => (isWanted ? import('./extras/extras.tsx') : undefined), [isWanted]) ??
    extras;
  return { extras, isWaiting: wasNeededAtFirst && isNeeded && !extras };
}
