// A picture is chosen only by its exact name. No picture is better than a wrong one.

import type { Entry } from '../entry.ts';
import { countPictures } from '../media.ts';
import { loadPictureNames, PICTURE_LANGUAGES, pictureLanguage } from './names.ts';

const SCANDINAVIAN = /^(en|ett?|ei|eit|ein) /;
const ARTICLES = new Map([
  ['en', /^(the|an?) /],
  ['de', /^(der|die|das|den|dem|ein|eine|einen) /],
  ['es', /^(el|la|los|las|un|una|unos|unas) /],
  ['fr', /^((le|la|les|un|une|des|du|de la) |(de )?l' ?)/],
  ['it', /^((il|lo|la|i|gli|le|un|uno|una) |(l|un)' ?)/],
  ['pt', /^(os?|as?|um|uma|uns|umas) /],
  ['nl', /^(de|het|een|'t) /],
  ['hu', /^(az?|egy) /],
  ['ar', /^ال/],
  ['da', SCANDINAVIAN],
  ['nb', SCANDINAVIAN],
  ['sv', SCANDINAVIAN],
]);
/** These languages name some animals, such as the lion, only by their face. */
const FACE_OF = new Map([
  ['fr', /^tête de /],
  ['pt', /^rosto de /],
]);
const MAX_SAMPLE = 200;

/** Ignores case and typography, but not accents: "año" is not "ano". Arabic vowel marks and the hamza on an alef are optional in writing. */
export function foldName(text: string): string {
  return text
    .toLowerCase()
    .replace(/[ßœё’ʼ]/g, (letter) => ({ ß: 'ss', œ: 'oe', ё: 'е' })[letter] ?? "'")
    .replace(/[\p{Cf}\u0640\u064B-\u0652]/gu, '')
    .replace(/[أإ]/g, 'ا')
    .replace(/\s+/g, ' ')
    .trim();
}

/** `folded` comes from `foldName`. */
export function withoutArticle(folded: string, lang: string): string {
  return folded.replace(ARTICLES.get(pictureLanguage(lang)) ?? '', '');
}

async function finderFor(lang: string): Promise<(word: string) => string | undefined> {
  const ids = new Map<string, string | undefined>();
  for (const { id, name } of await loadPictureNames(lang)) {
    const key = foldName(name);
    // A name that two pictures share, as between regions, chooses neither.
    ids.set(key, ids.has(key) && ids.get(key) !== id ? undefined : id);
  }
  const faceOf = FACE_OF.get(pictureLanguage(lang)) ?? '';
  for (const [key, id] of [...ids]) {
    const subject = key.replace(faceOf, '');
    if (!ids.has(subject)) ids.set(subject, id);
  }
  return (word) => {
    const key = foldName(word);
    return ids.get(key) ?? ids.get(withoutArticle(key, lang));
  };
}

/** Gives each entry that has no picture the built-in one of its name, if there is one. */
export async function withPictures(entries: readonly Entry[], lang: string): Promise<Entry[]> {
  const find = await finderFor(lang);
  return entries.map((entry) => {
    const picture = entry.picture ? undefined : find(entry.word);
    return picture ? { ...entry, picture } : entry;
  });
}

/**
 * For a list that states no language: English, unless another language names far more of its words.
 * It loads every language's names.
 */
export async function guessPictureLanguage(entries: readonly Entry[]): Promise<string> {
  const sample = entries.slice(0, MAX_SAMPLE).map(({ word }) => ({ word }));
  const countIn = async (lang: string) => countPictures(await withPictures(sample, lang));
  let best = { lang: 'en', count: Math.max(2, sample.length / 4, 2 * (await countIn('en'))) };
  for (const lang of best.count < sample.length ? PICTURE_LANGUAGES : []) {
    const count = await countIn(lang);
    if (count > best.count) best = { lang, count };
  }
  return best.lang;
}
