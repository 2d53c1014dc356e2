import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { singleLine, validate } from '../../core/validate.ts';
import { type Entry, entryOf, lowerCaseFor, MAX_ENTRIES } from '../../words/entry.ts';
import { entriesSchema, entrySchema, langSchema } from '../../words/entry-schema.ts';
import { tooManyEntries } from '../../words/import/limits.ts';
import { tidy } from '../../words/import/tidy.ts';

export const LONGEST_NAME = 100;

export const nameSchema = v.pipe(singleLine('The name', LONGEST_NAME), v.nonEmpty('Give the list a name.'));
export const namedListSchema = v.object({ name: nameSchema, lang: langSchema, entries: entriesSchema });

export interface NamedList {
  readonly name: string;
  readonly lang: string;
  readonly entries: Entry[];
  /** What the first release read from the same file, where that differs. Cards printed then need these words. */
  readonly legacyReadings?: Entry[][] | undefined;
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
  if (word === '') return refuse('no-word', 'Type the word.');
  const entry = validate(entrySchema, entryOf({ ...typed, word, clue }), 'bad-entry');
  if (!entry.ok) return entry;
  const lowerCase = lowerCaseFor(list.lang);
  const twin = list.entries.find((other) => other.word !== old && lowerCase(other.word) === lowerCase(word));
  if (twin) return refuse('repeat', `${quoted(twin.word)} is in the list already.`);
  const place = list.entries.findIndex((other) => other.word === old);
  return place < 0
    ? withEntries(list, [entry.value])
    : ok({ ...list, entries: list.entries.with(place, entry.value) });
}

export function withoutWord<List extends NamedList>(list: List, word: string): Result<List> {
  const entries = list.entries.filter((entry) => entry.word !== word);
  return entries.length > 0
    ? ok({ ...list, entries })
    : refuse('last-word', 'A list needs at least one word. Delete the whole list instead.');
}
