import { isLetter } from '../../words/alphabet.ts';
import { spellingOf } from '../../words/alphabet-languages.ts';
import type { Entry } from '../../words/entry.ts';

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
const OTHERS = 'da pl cs tr ro hu is vi el ru uk he ar'.split(' ');
const SAMPLE = 500;

/** The language whose letters and articles fit the words best. `usual` settles a draw. */
export function guessLanguage(entries: readonly Entry[], usual = 'en'): string {
  const words = entries.slice(0, SAMPLE).map(({ word }) => word.toLowerCase().replaceAll('ς', 'σ'));
  // A few borrowed words do not change a list's language, and English has café among its own.
  const hasLoan = words.some((word) => /^[ -~]+é[ -~é]*$/.test(word));
  const leeway = (lang: string) =>
    (lang === usual ? words.length / 20 : 0) + Number(lang === 'en' && hasLoan);
  const fit = (lang: string) => {
    const { letters = [], accented = [] } = spellingOf(lang) ?? {};
    const own = new Set([...letters, ...accented, ...(lang === 'fr' ? 'œæ' : '')]);
    const spelled = words.filter((word) => [...word].every((char) => own.has(char) || !isLetter(char)));
    return spelled.length + spelled.filter((word) => ARTICLES[lang]?.test(word)).length + leeway(lang);
  };
  const fits = [usual, ...Object.keys(ARTICLES), ...OTHERS].map((lang) => ({ lang, fit: fit(lang) }));
  return fits.reduce((best, other) => (other.fit > best.fit ? other : best)).lang;
}
