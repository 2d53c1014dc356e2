// A list file is JSON that holds a list with its pictures and recordings:
// { "parlour": "list", "format": 1, "name", "lang", "entries": [{ "word", "clue", "picture", "sound" }], "media" }

import * as v from 'valibot';
import { ok, type Result, reasonOf, refuse } from '../core/result.ts';
import { validate } from '../core/validate.ts';
import { isNewer, tooNew } from '../core/versions.ts';
import { msg } from '../i18n/messages.ts';
import { distinctEntries, type Entry } from './entry.ts';
import { entriesSchema, langSchema } from './entry-schema.ts';
import { type Media, ownMediaIds } from './media.ts';
import { decodeMedia } from './media-json.ts';
import { checkMediaCount } from './media-limits.ts';

const LIST_FILE_FORMAT = 1;

interface ListFile {
  readonly name: string;
  readonly lang: string;
  readonly entries: Entry[];
}

const DAMAGED = refuse('damaged', msg('This list file is damaged or cut short. Export the list again.'));

const envelopeSchema = v.object({
  format: v.literal(LIST_FILE_FORMAT),
  name: v.string(),
  lang: v.unknown(),
  entries: v.unknown(),
  media: v.optional(v.unknown()),
});

/** Only these fields' faults are worded for users. */
const schema = v.object({ ...envelopeSchema.entries, lang: langSchema, entries: entriesSchema });

/** `media` is base 64 by id. */
export function writeListFile({ name, lang, entries }: ListFile, media: Record<string, string>): string {
  return JSON.stringify({ parlour: 'list', format: LIST_FILE_FORMAT, name, lang, entries, media });
}

export function readListFile(text: string): Result<ListFile & { media: Map<string, Media> }> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return DAMAGED;
  if (isNewer(json.output, 'format', LIST_FILE_FORMAT)) {
    return tooNew(msg('This list file was made by a newer Parlour.'));
  }
  if (!v.is(envelopeSchema, json.output)) return DAMAGED;
  const file = validate(schema, json.output, 'damaged');
  if (!file.ok)
    return refuse('damaged', msg('This list file is damaged. {cause}', { cause: reasonOf(file) }));
  const { name, lang } = file.value;
  const entries = distinctEntries(file.value.entries, lang);
  const count = checkMediaCount(entries);
  if (!count.ok) return count;
  const media = decodeMedia(file.value.media);
  if (!media.ok) return media;
  const used = new Set(ownMediaIds(entries));
  return ok({ name, lang, entries, media: new Map([...media.value].filter(([id]) => used.has(id))) });
}
