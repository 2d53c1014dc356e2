import type { Session } from '../../core/session.ts';
import { type HangmanPuzzle, placesOf } from '../../games/hangman/puzzle.ts';
import type { HangmanView } from '../../games/hangman/rules.ts';
import { characters } from '../../words/alphabet.ts';

/** One letter of a word, and its place among the word's letters, from 1. */
export interface LetterHint {
  readonly place: number;
  readonly letter: string;
}

/** A word's first letter that is still hidden: the hint in homework, in a self-paced room and for an early reader. */
export function hintFor(session: Session): LetterHint {
  const { game, puzzle } = session.record();
  if (game !== 'hangman') return { place: 1, letter: characters(session.secret ?? '')[0] ?? '' };
  const places = placesOf(puzzle as HangmanPuzzle);
  const hidden = (session.view as HangmanView).letters.indexOf(null);
  // Spaces and hyphens are not counted as letters.
  const place = places.slice(0, hidden + 1).filter(({ key }) => key !== undefined).length;
  return { place, letter: places[hidden]?.shown ?? '' };
}
