import * as v from 'valibot';
import { MEDIA_ID } from '../../words/entry-schema.ts';

export const DRAFTS_FORMAT = 2;

const text = v.optional(v.string());

const draftSchema = v.object({
  /** What is in the text box. It is empty while there is a file. */
  text: v.string(),
  /** Its content is in IndexedDB. `key` changes when a file is opened again. */
  file: v.optional(v.object({ name: v.string(), key: v.string() })),
  settings: v.object({
    lang: text,
    encoding: text,
    separator: text,
    wordColumn: text,
    clueColumn: text,
    sheet: text,
    startRow: v.optional(v.number()),
  }),
  /** What the user called it, if anything. */
  name: text,
  /** Whether words get the pictures of their names, if the user has said. */
  pictures: v.optional(v.boolean()),
  /** The user's own choice for a word: a picture's id, or null for none. */
  chosenPictures: v.optional(
    v.array(v.tuple([v.string(), v.nullable(v.pipe(v.string(), v.regex(MEDIA_ID)))])),
  ),
});

export type Draft = v.InferOutput<typeof draftSchema>;

/** Format 1 had only the text. */
const firstFormat = v.pipe(
  v.string(),
  v.transform((typed): Draft => ({ text: typed, settings: {} })),
);

/** By the id of the list that the words are for, or `''` for a new list. */
export const draftsSchema = v.record(v.string(), v.union([draftSchema, firstFormat]));
