import * as v from 'valibot';
import { issueText, singleLine } from '../core/validate.ts';
import { msg } from '../i18n/messages.ts';
import {
  type DETAIL_FIELDS,
  type Entry,
  type EntryDetails,
  MAX_CLUE_LENGTH,
  MAX_ENTRIES,
  MAX_WORD_LENGTH,
} from './entry.ts';

/** A built-in picture's id is 8 digits. A user's own file has 24 hexadecimal digits, from its SHA-256. */
export const MEDIA_ID = /^(\d{8}|[\da-f]{24})$/;

type DetailSchemas = {
  readonly [Field in
    | keyof EntryDetails
    | (typeof DETAIL_FIELDS)[number]]-?: Field extends (typeof DETAIL_FIELDS)[number]
    ? v.GenericSchema<unknown, EntryDetails[Field]>
    : never;
};

const BAD_MEDIA_ID = issueText(msg('A picture or sound must be an id that Parlour gave it.'));
const mediaIdSchema = v.optional(v.pipe(v.string(BAD_MEDIA_ID), v.regex(MEDIA_ID, BAD_MEDIA_ID)));

/** Spread these into the schema of anything that carries an entry's details: a puzzle, a game's options. */
export const detailSchemas = {
  clue: v.optional(singleLine(msg('The clue'), MAX_CLUE_LENGTH)),
  picture: mediaIdSchema,
  sound: mediaIdSchema,
} satisfies DetailSchemas;

export const langSchema = singleLine(msg('The language'), 35);

export const entrySchema = v.object(
  {
    word: v.pipe(
      singleLine(msg('A word'), MAX_WORD_LENGTH),
      v.nonEmpty(issueText(msg('A word in the list is empty.'))),
    ),
    ...detailSchemas,
  },
  issueText(msg("Each entry of a list is a word, or '{' word, clue '}'.")),
);

/** Validating a dictionary is slow, so a valid list is frozen and then recognised by its identity. */
const validLists = new WeakSet<object>();

function markValid(entries: Entry[]): Entry[] {
  for (const entry of entries) Object.freeze(entry);
  validLists.add(Object.freeze(entries));
  return entries;
}

/** Whether `entriesSchema` returned this very array, which therefore cannot change. */
export function isValidatedList(input: unknown): input is Entry[] {
  return Array.isArray(input) && validLists.has(input);
}

const newListSchema = v.pipe(
  v.array(v.unknown(), issueText(msg('The words must be a list.'))),
  v.nonEmpty(issueText(msg('The list has no words.'))),
  v.maxLength(
    MAX_ENTRIES,
    issueText(msg('A list may have at most {max, number} words.', { max: MAX_ENTRIES })),
  ),
  v.mapItems((entry): unknown => (typeof entry === 'string' ? { word: entry } : entry)),
  v.array(entrySchema),
  v.transform(markValid),
);

export const entriesSchema: v.GenericSchema<unknown, Entry[]> = v.lazy((input) =>
  isValidatedList(input) ? v.custom<Entry[]>(isValidatedList) : newListSchema,
);
