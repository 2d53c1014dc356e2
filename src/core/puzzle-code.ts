import { equalBytes } from '@noble/ciphers/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base32crockford, utf8 } from '@scure/base';
import { msg } from '../i18n/messages.ts';
import { type Game, type Puzzle, variantOf } from './game.ts';
import { seededRandom } from './random.ts';
import { ok, type Result, reasonOf, refuse } from './result.ts';
import { Session } from './session.ts';
import { isTooNewFor, tooNew } from './versions.ts';

// A code is GAME-VERSION-BODY. The body is a checksum and then the puzzle's values as a JSON list,
// scrambled so that no spoiler shows. It is not encryption: whoever holds a code can read it.

// A variant's list is VARIANT_MARK and the whole puzzle. The mark stands where the version of the rules does,
// so a program that lacks the variant asks for an update.

const CODE_FORMAT = 1;
const VARIANT_MARK = 99;
const CHECK_BYTES = 4;
const MAX_CODE_LENGTH = 2_000_000;
// A longer code is still read when it is pasted alone.
const MAX_SEARCHED_LENGTH = 10_000;
const MAX_PIECES = 40;
const TOO_NEW = tooNew(msg('This puzzle code was made by a newer Parlour.'));
const TOO_LONG = refuse('too-long', msg('That is too long to be a puzzle code.'));
const DAMAGED = refuse('damaged', msg('This puzzle code is damaged or cut short. Copy all of it again.'));
const NOT_A_CODE = refuse(
  'not-a-code',
  msg('That is not a puzzle code. A code starts with its game, like hangman-1-…'),
);

export function puzzleCode(game: Game, puzzle: Puzzle): string {
  const byField = new Map<string, unknown>(Object.entries(puzzle));
  const values = puzzle.variant
    ? [VARIANT_MARK, puzzle]
    : game.codeFields.map((field) => byField.get(field) ?? null);
  while (values.at(-1) === null) values.pop();
  const plain = utf8ToBytes(JSON.stringify(values));
  const check = checksum(game.id, plain);
  const body = base32crockford.encode(concatBytes(check, scramble(plain, check)));
  return `${game.id}-${CODE_FORMAT}-${body.toLowerCase()}`;
}

interface CodeParts {
  readonly code: string;
  readonly game: string;
  readonly body: string;
}

/** Finds the code in pasted text: a link or a whole message, in any case, even broken over lines. */
export function splitCode(text: string): Result<CodeParts> {
  if (typeof text !== 'string') return NOT_A_CODE;
  if (text.length > MAX_CODE_LENGTH) return TOO_LONG;
  const found = findInMessage(text.toLowerCase());
  if (found) return ok(found);
  const pasted = text.replace(/\s/g, '').toLowerCase().split(/[/=]/).at(-1) ?? '';
  // A message may put it in quotation marks or brackets, or end its sentence with it.
  const [, code, game, version, body] = /^\W*(([a-z]+)-(\d+)-(.*\w|))\W*$/.exec(pasted) ?? [];
  if (code === undefined || game === undefined || body === undefined) return NOT_A_CODE;
  if (Number(version) > CODE_FORMAT) return TOO_NEW;
  return Number(version) === CODE_FORMAT ? ok({ code, game, body }) : DAMAGED;
}

/** Only the checksum can tell where a broken code ends and the words after it begin. */
function findInMessage(text: string): CodeParts | undefined {
  const [, game, rest] = /\b([a-z]{1,20})-1-([\da-z\s]+)/.exec(text) ?? [];
  if (!game || !rest || rest.length > MAX_SEARCHED_LENGTH) return undefined;
  let body = '';
  for (const piece of rest.split(/\s+/, MAX_PIECES)) {
    body += piece;
    if (decodeBody(game, body) !== undefined) return { code: `${game}-${CODE_FORMAT}-${body}`, game, body };
  }
  return undefined;
}

export function sessionFromCode<View extends object, Hand>(
  game: Game<unknown, View, Hand>,
  text: string,
): Result<Session<View, Hand>> {
  const parts = splitCode(text);
  if (!parts.ok) return parts;
  const values = parts.value.game === game.id ? decodeBody(game.id, parts.value.body) : undefined;
  if (!Array.isArray(values)) return DAMAGED;
  if (values.length > game.codeFields.length) return TOO_NEW;
  const named = game.codeFields.map((field, index) => [field, values[index] ?? undefined]);
  const input: unknown = values[0] === VARIANT_MARK ? values[1] : Object.fromEntries(named);
  if (isTooNewFor(game, input)) return TOO_NEW;
  const puzzle = variantOf(game, input).parsePuzzle(input);
  return puzzle.ok
    ? ok(new Session(game, puzzle.value))
    : refuse('damaged', msg('This puzzle code is damaged. {cause}', { cause: reasonOf(puzzle) }));
}

function decodeBody(gameId: string, body: string): unknown {
  try {
    const bytes = base32crockford.decode(body);
    const check = bytes.subarray(0, CHECK_BYTES);
    const plain = scramble(bytes.subarray(CHECK_BYTES), check);
    return equalBytes(check, checksum(gameId, plain)) ? JSON.parse(utf8.encode(plain)) : undefined;
  } catch {
    return undefined;
  }
}

function checksum(gameId: string, plain: Uint8Array): Uint8Array {
  return sha256(concatBytes(utf8ToBytes(gameId), plain)).subarray(0, CHECK_BYTES);
}

/** Its own inverse. */
function scramble(bytes: Uint8Array, check: Uint8Array): Uint8Array {
  const mask = seededRandom(bytesToHex(check), 'code');
  return bytes.map((byte) => byte ^ mask.below(256));
}
