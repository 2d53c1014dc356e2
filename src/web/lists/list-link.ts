import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { base64urlnopad, utf8 } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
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
const MAX_BYTES = 1_000_000;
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

function checkOf(plain: Uint8Array): string {
  return bytesToHex(sha256(plain).subarray(0, 4));
}

export function encodeList({ name, lang, entries }: NamedList): Result<string> {
  const plain = utf8.decode(JSON.stringify([name, lang, withoutOwnMedia(entries).map(entryToTuple)]));
  if (plain.length > MAX_BYTES) return TOO_LONG;
  const body = base64urlnopad.encode(deflateSync(plain, { level: 9 }));
  return body.length > MAX_BODY_LENGTH ? TOO_LONG : ok(`${LINK_FORMAT}.${body}.${checkOf(plain)}`);
}

export function decodeList(text: string): Result<NamedList> {
  const [version, body = '', check = ''] = text.split('.');
  if (Number(version) > LINK_FORMAT) return tooNew(msg('The link to this list was made by a newer Parlour.'));
  if (Number(version) !== LINK_FORMAT || body.length > MAX_BODY_LENGTH) return DAMAGED;
  try {
    // Whatever does not fit the buffer is dropped, and then the check fails.
    const plain = inflateSync(base64urlnopad.decode(body), { out: new Uint8Array(MAX_BYTES) });
    return check.startsWith(checkOf(plain))
      ? ok(v.parse(bodySchema, JSON.parse(utf8.encode(plain))))
      : DAMAGED;
  } catch {
    return DAMAGED;
  }
}
