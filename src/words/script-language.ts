import type { Entry } from './entry.ts';
import { isLetter } from './letters.ts';
import { spellingOf } from './spelling.ts';

const MAX_SAMPLE = 500;
/** Each script's languages, likeliest first. Kana comes before Han, because Japanese has both. */
// i18n-ignore: codes
const SCRIPTS =
  'Cyrl ru uk bg be sr mk kk,Grek el,Hebr he,Arab ar fa,Armn hy,Geor ka,Hira ja,Kana ja,Hang ko,Hani zh ja,Deva hi mr ne,Beng bn,Taml ta,Telu te,Gujr gu,Guru pa,Thai th,Ethi am';

/** The first words in lower case. */
export function sampleWords(entries: readonly Entry[]): string[] {
  return entries.slice(0, MAX_SAMPLE).map(({ word }) => word.toLowerCase().replaceAll('ς', 'σ'));
}

/** How many of the words use only the language's own letters. */
export function countSpelled(words: readonly string[], lang: string): number {
  const { letters = [], accented = [] } = spellingOf(lang) ?? {};
  const own = new Set([...letters, ...accented, ...(lang === 'fr' ? 'œæ' : '')]);
  return words.filter((word) => [...word].every((char) => own.has(char) || !isLetter(char))).length;
}

/** The language of a list that is mostly not in Latin letters. The user's `preferred` languages settle a tie. */
export function languageOfScript(
  entries: readonly Entry[],
  preferred: readonly string[] = [],
): string | undefined {
  const words = sampleWords(entries);
  const others = words.filter((word) => /[^ -\u024F]/.test(word) && !/[a-z]/.test(word));
  if (others.length * 2 <= words.length) return undefined;
  for (const [script, ...languages] of SCRIPTS.split(',').map((row) => row.split(' '))) {
    const pattern = new RegExp(`\\p{sc=${script}}`, 'u');
    const share = others.filter((word) => pattern.test(word)).length / others.length;
    if (share <= (languages[0] === 'ja' ? 0.1 : 0.5)) continue;
    const candidates = [...preferred.filter((lang) => languages.includes(lang)), ...languages];
    return candidates.reduce((best, lang) =>
      countSpelled(others, lang) > countSpelled(others, best) ? lang : best,
    );
  }
  return undefined;
}
