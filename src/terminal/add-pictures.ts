// What --pictures does.

import { validate } from '../core/validate.ts';
import { t } from '../i18n/messages.ts';
import type { Entry } from '../words/entry.ts';
import { entriesSchema } from '../words/entry-schema.ts';
import { countPictures } from '../words/media.ts';
import { guessPictureLanguage, withPictures } from '../words/pictures/match.ts';
import { PICTURE_LANGUAGES, pictureLanguage } from '../words/pictures/names.ts';
import { BadInput, unwrap } from './failure.ts';

type Print = (message: string) => void;

/** Prints how many of the entries have a picture. */
export async function addPictures(
  entries: readonly Entry[],
  statedLang: string | undefined,
  print: Print,
): Promise<Entry[]> {
  const lang = statedLang ?? (await guessPictureLanguage(entries));
  const pictured = await withPictures(entries, lang);
  const [count, total] = [countPictures(pictured), entries.length];
  if (!PICTURE_LANGUAGES.includes(pictureLanguage(lang))) {
    print(t('The built-in pictures have no names in the language "{lang}".', { lang }));
  } else if (count < total || (!statedLang && lang !== 'en')) {
    print(
      t(
        'Found pictures for {count, number} of {total, plural, one {# word} other {# words}}, by their names in the language "{lang}".',
        { count, total, lang },
      ),
    );
  }
  return pictured;
}

/** Adds pictures to a game's list, or to its one secret word. */
export async function addPicturesToOptions(
  options: Record<string, unknown>,
  print: Print,
): Promise<Record<string, unknown>> {
  const lang = typeof options.lang === 'string' ? options.lang : undefined;
  if (typeof options.word === 'string') {
    const [entry] = await addPictures([{ word: options.word.normalize('NFC') }], lang, print);
    return { ...options, ...(entry?.picture && { picture: entry.picture }) };
  }
  if (options.words === undefined) {
    throw new BadInput(t('--pictures needs a list of words. Give one with --words FILE or --pack NAME.'));
  }
  const validated = (words: unknown) => unwrap(validate(entriesSchema, words, 'bad-option'));
  return { ...options, words: validated(await addPictures(validated(options.words), lang, print)) };
}
