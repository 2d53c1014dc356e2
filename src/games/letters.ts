import type { Result } from '../core/result.ts';
import { alphabetOf } from '../words/alphabet.ts';
import type { Entry } from '../words/entry.ts';
import { type Alphabet, characters, keysFor } from '../words/letters.ts';
import type { WordOptions } from './word-options.ts';

export const ENGLISH_KEYS: readonly string[] = [...'abcdefghijklmnopqrstuvwxyz'];

/** The keys for a list. A lone secret adds none of its own, because they would give it away. */
export function alphabetFor(
  { lang = 'en', strict = false }: WordOptions,
  list: readonly Entry[],
): Result<Alphabet> {
  return alphabetOf(lang, { strict, words: list.length > 1 ? list.map((entry) => entry.word) : [] });
}

/** A memoised `keysFor`, for going through a whole list. */
export function keyFinder(alphabet: Alphabet): (character: string) => readonly string[] {
  const known = new Map<string, string[]>();
  return (character) => {
    let keys = known.get(character);
    if (!keys) {
      keys = keysFor(character, alphabet);
      known.set(character, keys);
    }
    return keys;
  };
}

/**
 * The oldest version of the folding rules that plays this word correctly. A puzzle takes it as its rules'
 * version, so that most codes still open in the first release.
 */
export function foldingVersionFor(word: string, alphabet: Alphabet): 1 | 2 {
  // In Hebrew and Arabic, a player may type vowel points even where the secret has none.
  const isPointed = alphabet.keys.some((key) => /[\u0590-\u06FF]/.test(key));
  const foldsAsBefore = (character: string) =>
    keysFor(character, alphabet).join() === keysFor(character, { ...alphabet, version: 1 }).join();
  return !isPointed && characters(word).every(foldsAsBefore) ? 1 : 2;
}
