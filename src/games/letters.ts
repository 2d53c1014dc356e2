import { ok, type Result } from '../core/result.ts';
import { type Alphabet, alphabetOf, parseLanguage } from '../words/alphabet.ts';
import type { Entry } from '../words/entry.ts';
import type { WordOptions } from './word-options.ts';

export const ENGLISH_KEYS: readonly string[] = [...'abcdefghijklmnopqrstuvwxyz'];

/** The keys for a list. A lone secret adds none of its own, because they would give it away. */
export function alphabetFor(
  { lang = 'en', strict = false }: WordOptions,
  list: readonly Entry[],
): Result<Alphabet> {
  const language = parseLanguage(lang);
  if (!language.ok) return language;
  const words = list.length > 1 ? list.map((entry) => entry.word) : [];
  const alphabet = alphabetOf(language.value, { strict, words });
  return alphabet.ok ? ok(alphabet.value) : alphabet;
}
