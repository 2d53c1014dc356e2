// Finds pictures to offer. The user chooses among them.

import type { Entry } from '../entry.ts';
import { foldName, withoutArticle } from './match.ts';
import { loadPictureNames, type NamedPicture, pictureLanguage } from './names.ts';

const MAX_RESULTS = 48;

export interface PictureSearch {
  /** The pictures that have `text` in their name or keywords, the closest first. */
  find(text: string): NamedPicture[];
  /** The pictures that the entry's word or clue is related to. */
  suggest(entry: Entry): NamedPicture[];
}

function plain(text: string): string {
  return foldName(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0653-\u0655]/g, '');
}

function wordsOf(text: string): string[] {
  return text.split(/[^\p{L}\p{M}\p{N}]+/u).filter(Boolean);
}

function distinct(pictures: readonly NamedPicture[]): NamedPicture[] {
  const byId = new Map<string, NamedPicture>();
  for (const picture of pictures) if (!byId.has(picture.id)) byId.set(picture.id, picture);
  return [...byId.values()].slice(0, MAX_RESULTS);
}

/** Searches the names in each of `languages`, in that order. Case and accents do not count. */
export async function openPictureSearch(languages: readonly string[]): Promise<PictureSearch> {
  const langs = [...new Set(languages.map(pictureLanguage))];
  const pictures = (await Promise.all(langs.map(loadPictureNames))).flat().map((picture) => {
    const name = plain(picture.name);
    return { picture, name, words: wordsOf(name), keywords: picture.keywords.map(plain) };
  });
  type Test = (indexed: (typeof pictures)[number]) => boolean;
  const passing = (test: Test) => pictures.filter(test).map(({ picture }) => picture);
  const queryOf = (text: string) => plain(langs.reduce(withoutArticle, foldName(text)));

  // The Arabic article is part of its word, and some words only look as if they had one.
  function related(text: string) {
    const forms = [plain(text), queryOf(text)];
    const isQuery = (word: string) => forms.includes(word);
    return [
      ...passing(({ name }) => isQuery(name)),
      ...passing(({ words }) => words.some(isQuery)),
      ...passing(({ keywords }) => keywords.some(isQuery)),
    ];
  }

  return {
    find(text) {
      const query = queryOf(text);
      const parts = wordsOf(query);
      if (parts.length === 0) return [];
      const startsAll = (words: string[]) =>
        parts.every((part) => words.some((word) => word.startsWith(part)));
      return distinct([
        ...related(text),
        ...passing(({ words }) => startsAll(words)),
        ...passing(({ words, keywords }) => startsAll([...words, ...keywords])),
        // For compound words, and scripts without spaces.
        ...passing(({ name }) => name.includes(query)),
      ]);
    },
    suggest({ word, clue = '' }) {
      const mentioned = wordsOf(plain(`${word} ${clue}`));
      return distinct([
        ...related(word),
        ...related(clue),
        ...passing(({ name }) => mentioned.includes(name)),
      ]);
    },
  };
}
