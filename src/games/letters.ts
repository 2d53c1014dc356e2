import type { Result } from '../core/result.ts';
import { type Alphabet, alphabetOf, keysFor } from '../words/alphabet.ts';
import type { Entry } from '../words/entry.ts';
import type { WordOptions } from './word-options.ts';

export const ENGLISH_KEYS: readonly string[] = [...'abcdefghijklmnopqrstuvwxyz'];

/** The keys for a list. A lone secret adds none of its own, because they would give it away. */
export function alphabetFor(
  { lang = 'en', strict = false }: WordOptions,
  list: readonly Entry[],
): Result<Alphabet> {
  return alphabetOf(lang, { strict, words: list.length > 1 ? list.map((entry) => entry.word) : [] });
}

/** `keysFor` with a memory, for going through a whole list. */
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
