// General language detectors need running text, and often miss on a dozen nouns. So the guess uses a
// language's letters and articles, and the words of the built-in packs.

import type { Entry } from './entry.ts';
import { defaultPackFor, loadPack } from './packs.ts';
import { countSpelled, languageOfScript, sampleWords } from './script-language.ts';

/** Likeliest first, each with the articles that start its entries in a vocabulary list. */
const ARTICLES: Readonly<Record<string, RegExp | undefined>> = {
  en: /^(the|an?|to) /,
  es: /^(el|la|los|las|una?) /,
  fr: /^((le|la|les|une?|des) |l['’])/,
  de: /^(der|die|das|eine?) /,
  it: /^((il|lo|la|le|gli|una?) |l['’])/,
  pt: /^(os?|as?|uma?) /,
  nl: /^(de|het|een) /,
  sv: /^(en|ett) /,
};
const OTHER_LANGUAGES = ['da', 'pl', 'cs', 'tr', 'ro', 'hu', 'is', 'vi'];

/** Every word in a language's pack and its clues. Empty if there is no pack, or it does not load. */
async function vocabularyOf(lang: string): Promise<Set<string>> {
  const name = lang === 'en' ? 'english' : defaultPackFor(lang);
  const pack = name ? await loadPack(name) : undefined;
  const text = pack?.ok ? pack.value.words.map(({ word, clue }) => `${word} ${clue}`).join(' ') : '';
  return new Set(text.toLowerCase().match(/\p{L}{3,}/gu));
}

function trigramsOf(words: Iterable<string>): string[] {
  return [...words].flatMap((word) => Array.from(word, (_, at) => ` ${word} `.slice(at, at + 3)));
}

async function evidenceFor(lang: string, words: readonly string[]) {
  const vocabulary = await vocabularyOf(lang);
  const article = ARTICLES[lang] ?? /^$/;
  const known = new Set(trigramsOf(vocabulary));
  return {
    lang,
    hasPack: vocabulary.size > 0,
    articles: words.filter((word) => article.test(word)).length,
    words: words.filter((word) => vocabulary.has(word.replace(article, ''))).length,
    trigrams: trigramsOf(words).filter((trigram) => known.has(trigram)).length,
  };
}

/** The languages that can spell the list. A few borrowed words do not count, and English has "café". */
function candidatesFor(words: readonly string[], preferred: readonly string[]): string[] {
  const all = [...new Set([...preferred, ...Object.keys(ARTICLES), ...OTHER_LANGUAGES])];
  const hasLoan = words.some((word) => /^[ -~]+é[ -~é]*$/.test(word));
  const counts = all.map((lang) => countSpelled(words, lang));
  const leeway = (lang: string) =>
    (lang === preferred[0] ? words.length / 20 : 0) + Number(lang === 'en' && hasLoan);
  return all.filter((lang, at) => (counts[at] ?? 0) + leeway(lang) >= Math.max(...counts));
}

/** The list's likeliest language. Where the words do not say, it is the first of the user's `preferred` that fits. */
export async function guessLanguage(
  entries: readonly Entry[],
  preferred: readonly string[],
): Promise<string> {
  const byScript = languageOfScript(entries, preferred);
  if (byScript) return byScript;
  const words = sampleWords(entries);
  const candidates = await Promise.all(
    candidatesFor(words, preferred).map((lang) => evidenceFor(lang, words)),
  );
  type Evidence = (typeof candidates)[number];
  const score = (evidence: Evidence) => evidence.articles + evidence.words;
  const [best] = candidates.toSorted((a, b) => score(b) - score(a) || b.trigrams - a.trigrams);
  const usual = candidates.find(({ lang }) => preferred.includes(lang) || lang === 'en');
  if (!best || !usual) return best?.lang ?? 'en';
  // Italian shares many words with the Spanish pack, and has no pack to answer with.
  const margin = usual.hasPack ? 2 : Math.max(2, words.length * 0.4);
  const isClear = best.articles > usual.articles || score(best) - score(usual) >= margin;
  return isClear ? best.lang : usual.lang;
}
