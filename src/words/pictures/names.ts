// Each file in names/ has a line for every picture, in the order of the index: `name|keyword|keyword…`.

import { baseLanguage } from '../../i18n/supported-locales.ts';
import { PICTURE_IDS } from './set.ts';

export interface NamedPicture {
  readonly id: string;
  readonly name: string;
  readonly keywords: readonly string[];
}

// Each import is written out, so that bundlers give every language a file of its own.
const FILES = new Map<string, () => Promise<{ default: string[] }>>([
  ['ar', () => import('./names/ar.generated.json')],
  ['bn', () => import('./names/bn.generated.json')],
  ['da', () => import('./names/da.generated.json')],
  ['de', () => import('./names/de.generated.json')],
  ['en', () => import('./names/en.generated.json')],
  ['en-gb', () => import('./names/en-gb.generated.json')],
  ['es', () => import('./names/es.generated.json')],
  ['es-mx', () => import('./names/es-mx.generated.json')],
  ['et', () => import('./names/et.generated.json')],
  ['fi', () => import('./names/fi.generated.json')],
  ['fr', () => import('./names/fr.generated.json')],
  ['hi', () => import('./names/hi.generated.json')],
  ['hu', () => import('./names/hu.generated.json')],
  ['it', () => import('./names/it.generated.json')],
  ['ja', () => import('./names/ja.generated.json')],
  ['ko', () => import('./names/ko.generated.json')],
  ['lt', () => import('./names/lt.generated.json')],
  ['ms', () => import('./names/ms.generated.json')],
  ['nb', () => import('./names/nb.generated.json')],
  ['nl', () => import('./names/nl.generated.json')],
  ['pl', () => import('./names/pl.generated.json')],
  ['pt', () => import('./names/pt.generated.json')],
  ['ru', () => import('./names/ru.generated.json')],
  ['sv', () => import('./names/sv.generated.json')],
  ['th', () => import('./names/th.generated.json')],
  ['uk', () => import('./names/uk.generated.json')],
  ['vi', () => import('./names/vi.generated.json')],
  ['zh', () => import('./names/zh.generated.json')],
  ['zh-hant', () => import('./names/zh-hant.generated.json')],
]);

const SAME_LANGUAGE = new Map([
  ['no', 'nb'],
  ['nn', 'nb'],
]);

/** The languages in which the pictures have names. */
export const PICTURE_LANGUAGES = [...FILES.keys()].filter((name) => !name.includes('-'));

/** The language of a tag such as `de-AT`, as `PICTURE_LANGUAGES` spells it. */
export function pictureLanguage(tag: string): string {
  const language = baseLanguage(tag);
  return SAME_LANGUAGE.get(language) ?? language;
}

/** The names of a language and of its regions, the tag's own region first. Empty if the language has none. */
export async function loadPictureNames(tag: string): Promise<NamedPicture[]> {
  const region = tag.trim().toLowerCase().replace('_', '-');
  const files = [...FILES]
    .filter(([name]) => pictureLanguage(name) === pictureLanguage(tag))
    .sort(([a], [b]) => Number(b === region) - Number(a === region));
  const loaded = await Promise.all(files.map(([, load]) => load()));
  return loaded.flatMap((file) =>
    PICTURE_IDS.flatMap((id, place) => {
      const [name, ...keywords] = file.default[place]?.split('|') ?? [];
      return name ? { id, name, keywords } : [];
    }),
  );
}
