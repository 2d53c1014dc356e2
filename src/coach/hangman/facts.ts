import type { HangmanView } from '../../games/hangman/rules.ts';
import { range } from '../collections.ts';
import { pack, speller } from '../vocabulary.ts';
import type { RevealedKeys } from './fallback-guess.ts';

/**
 * One constraint from the board, as the source of a regular expression for packed words. It filters a long list at
 * full speed from the first hint, where a loop would first have to be compiled.
 */
export type Fact = string;

export function filterByFact(words: readonly string[], fact: Fact): string[] {
  const pattern = new RegExp(`^${fact}`);
  return words.filter(pattern.test, pattern);
}

const escaped = (key: number) => `\\u${pack([key]).charCodeAt(0).toString(16).padStart(4, '0')}`;

/** What a board shows: its frame from the start, where each tried key is, and the wrong words. */
export function readBoard(view: HangmanView): { revealed: RevealedKeys; facts: Fact[]; untried: number[] } {
  const spell = speller(view);
  const revealed = view.letters.map((letter) => (letter === null ? null : (spell(letter)[0] ?? null)));
  const allKeys = `${escaped(0)}-${escaped(view.keys.length - 1)}`;
  const facts = [revealed.map((key) => (key !== null && key < 0 ? escaped(key) : `[${allKeys}]`)).join('')];
  const untried = new Set(range(view.keys.length));
  for (const { guess, whole, found } of view.guesses) {
    if (whole && found === 0) {
      const letters = spell(guess).flatMap((key) => (key < 0 ? [] : escaped(key)));
      facts.push(`(?!${['', ...letters, '$'].join(`[^${allKeys}]*`)})`);
    }
    // The right word shows every letter at once.
    const keys = whole ? (found > 0 ? [...untried] : []) : [view.keys.indexOf(guess)];
    for (const key of keys) {
      const [is, isNot] = [escaped(key), `[^${escaped(key)}]`];
      facts.push(revealed.map((shown) => (shown === key ? is : isNot)).join(''));
      untried.delete(key);
    }
  }
  return { revealed, facts, untried: [...untried] };
}
