import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { issueText, singleLine, validate } from '../../core/validate.ts';
import { withoutIsolates } from '../../i18n/direction.ts';
import { regionalLocale } from '../../i18n/locale.ts';
import { msg, t } from '../../i18n/messages.ts';
import { type Entry, type EntryDetails, entryOf, lowerCaseFor, MAX_ENTRIES } from '../../words/entry.ts';
import { entriesSchema, entrySchema, langSchema } from '../../words/entry-schema.ts';
import { tooManyEntries } from '../../words/import/limits.ts';
import { tidy } from '../../words/import/tidy.ts';

const MAX_NAME_LENGTH = 100;
const MAX_SUGGESTION_LENGTH = 60;

export const listNameSchema = v.pipe(
  singleLine(msg('The name'), MAX_NAME_LENGTH),
  v.nonEmpty(issueText(msg('Give the list a name.'))),
);
export const namedListSchema = v.object({ name: listNameSchema, lang: langSchema, entries: entriesSchema });

export interface NamedList {
  readonly name: string;
  readonly lang: string;
  readonly entries: Entry[];
  /** What release 0.1 read from the same file, where that differs. Cards printed then need these words. */
  readonly legacyReadings?: Entry[][] | undefined;
}

/** The list's title, its file's name, or the date. Never its words: the name is shown to the players. */
export function suggestName(title: string | undefined, fileName = '', now = new Date()): string {
  const date = now.toLocaleString(regionalLocale(), {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  const name =
    title ||
    fileName.replace(/\.\w+$|\p{C}/gu, '').trim() ||
    tidy(withoutIsolates(t('Word list, {date}', { date })));
  return [...name].slice(0, MAX_SUGGESTION_LENGTH).join('');
}

/** Adds the entries that the list does not have yet. */
export function withEntries<List extends NamedList>(list: List, more: readonly Entry[]): Result<List> {
  const lowerCase = lowerCaseFor(list.lang);
  const known = new Set(list.entries.map(({ word }) => lowerCase(word)));
  const entries = [...list.entries, ...more.filter(({ word }) => !known.has(lowerCase(word)))];
  return entries.length > MAX_ENTRIES ? tooManyEntries() : ok({ ...list, entries });
}

/** Puts what was typed in the place of the word `old`. With no such word in the list, it goes last. */
export function withEntry<List extends NamedList>(list: List, typed: Entry, old?: string): Result<List> {
  const [word, clue] = [tidy(typed.word), tidy(typed.clue ?? '')];
  if (word === '') return refuse('no-word', msg('Type the word.'));
  const entry = validate(entrySchema, entryOf({ ...typed, word, clue }), 'bad-entry');
  if (!entry.ok) return entry;
  const lowerCase = lowerCaseFor(list.lang);
  const repeated = list.entries.find(
    (other) => other.word !== old && lowerCase(other.word) === lowerCase(word),
  );
  if (repeated)
    return refuse('repeat', msg('{word} is in the list already.', { word: quoted(repeated.word) }));
  const index = list.entries.findIndex((other) => other.word === old);
  return index < 0
    ? withEntries(list, [entry.value])
    : ok({ ...list, entries: list.entries.with(index, entry.value) });
}

/** Sets the details of the entry for `word`. A detail that is undefined is removed. */
export function withDetails<List extends NamedList>(
  list: List,
  word: string,
  details: EntryDetails,
): Result<List> {
  const index = list.entries.findIndex((entry) => entry.word === word);
  return index < 0
    ? refuse('no-word', msg('{word} is no longer in the list.', { word: quoted(word) }))
    : ok({
        ...list,
        entries: list.entries.with(index, entryOf({ ...list.entries[index], word, ...details })),
      });
}

/** A photo whose word is in the list becomes its picture. The others are added as new words. */
export function withPhotos<List extends NamedList>(list: List, photos: readonly Entry[]): Result<List> {
  const lowerCase = lowerCaseFor(list.lang);
  const pictures = new Map(photos.map(({ word, picture }) => [lowerCase(word), picture]));
  const entries = list.entries.map((entry) => {
    const picture = pictures.get(lowerCase(entry.word));
    return picture ? { ...entry, picture } : entry;
  });
  return withEntries({ ...list, entries }, photos);
}

export function withoutWord<List extends NamedList>(list: List, word: string): Result<List> {
  const entries = list.entries.filter((entry) => entry.word !== word);
  return entries.length > 0
    ? ok({ ...list, entries })
    : refuse('last-word', msg('A list needs at least one word. Delete the whole list instead.'));
}
