import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { packJson, unpackJson } from '../../core/packed-json.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import { entryFromTuple, entryToTuple } from '../../words/entry.ts';
import { withoutOwnMedia } from '../../words/media.ts';
import { type NamedList, namedListSchema } from './named-list.ts';

// A shared list is VERSION.BODY.CHECK. The body is [name, language, [entry tuple, …]] as deflated JSON.
// The check comes last, so that a link never ends in a mark that a chat would take for punctuation.

const LINK_FORMAT = 1;
const MAX_BODY_LENGTH = 60_000;
const DAMAGED = refuse(
  'damaged',
  msg('The link to this list is damaged or cut short. Ask for all of it again.'),
);
const TOO_LONG = refuse(
  'too-long',
  msg('This list is too long for a link. Export it as CSV and send the file.'),
);

const bodySchema = v.pipe(
  v.strictTuple([v.unknown(), v.unknown(), v.array(v.array(v.unknown()))]),
  v.transform(([name, lang, tuples]): unknown => ({
    name,
    lang,
    entries: tuples.map(entryFromTuple),
  })),
  namedListSchema,
);

export function encodeList({ name, lang, entries }: NamedList): Result<string> {
  const packed = packJson([name, lang, withoutOwnMedia(entries).map(entryToTuple)], base64urlnopad);
  if (!packed || packed.body.length > MAX_BODY_LENGTH) return TOO_LONG;
  return ok(`${LINK_FORMAT}.${packed.body}.${packed.check}`);
}

export function decodeList(text: string): Result<NamedList> {
  const [version, body = '', check = ''] = text.split('.');
  if (Number(version) > LINK_FORMAT) return tooNew(msg('The link to this list was made by a newer Parlour.'));
  if (Number(version) !== LINK_FORMAT || body.length > MAX_BODY_LENGTH) return DAMAGED;
  const list = v.safeParse(bodySchema, unpackJson({ body, check }, base64urlnopad));
  return list.success ? ok(list.output) : DAMAGED;
}
