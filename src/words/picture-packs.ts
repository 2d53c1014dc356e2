import { type Message, msg } from '../i18n/messages.ts';
import { type Pack, type PackSource, packOf } from './pack-file.ts';
import { PICTURE_PACK_FILES, type PictureTheme } from './pictures/pack-files.ts';

/** The last four are written for adults. */
const THEMES: readonly (readonly [PictureTheme, Message])[] = [
  ['animals', msg('Animals in pictures')],
  ['food', msg('Food in pictures')],
  ['transport', msg('Transport in pictures')],
  ['clothes', msg('Clothes in pictures')],
  ['nature', msg('Weather and nature in pictures')],
  ['school', msg('School in pictures')],
  ['home', msg('Around the house in pictures')],
  ['garden', msg('The garden in pictures')],
  ['pastimes', msg('Pastimes in pictures')],
  ['holidays', msg('Holidays in pictures')],
];

export const PICTURE_PACK_LANGUAGES = Object.keys(PICTURE_PACK_FILES);

/**
 * The name of the same theme's pack in `lang`: `picture-food-es`. The English pack's name has no language,
 * and it serves the languages that have no picture packs.
 */
export function picturePackIn(name: string, lang: string): string {
  const english = name.split('-', 2).join('-');
  return lang !== 'en' && PICTURE_PACK_LANGUAGES.includes(lang) ? `${english}-${lang}` : english;
}

export const PICTURE_SOURCES: readonly PackSource[] = Object.entries(PICTURE_PACK_FILES).flatMap(
  ([lang, files]) =>
    THEMES.map(
      ([theme, title]): PackSource => [picturePackIn(`picture-${theme}`, lang), title, lang, files[theme]],
    ),
);

export const ALL_PICTURE_PACKS: readonly Pack[] = PICTURE_SOURCES.map(packOf);

/** One pack for each theme, in `lang` or else in English. */
export function picturePacksFor(lang: string): Pack[] {
  return ALL_PICTURE_PACKS.filter(({ name }) => name === picturePackIn(name, lang));
}
