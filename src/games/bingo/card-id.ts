import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { asciiDigits } from '../../core/digits.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { tooNew } from '../../core/versions.ts';
import { type Message, msg } from '../../i18n/messages.ts';
import type { BallCount, Format, WordCardSize } from './format.ts';

// In Crockford's base 32: the kind (1 character), the series key (6), the card's number (4), for word
// cards a hash of the list (4), and a check character. The kind carries the version: a new way of
// making cards takes unused kinds, so that every ID ever printed keeps its card.
// The second and later games of a book take the kinds from 11, and the first character of their number
// is the game, counted from 0 for game 2.

export const SERIES_KEYS = 32 ** 6;
export const MAX_CARDS = 100_000;
export const MAX_GAMES = 30;
export const MAX_BOOKS = 30_000;
/** Longer text is no ID, and normalising it could be slow. */
const MAX_TYPED_LENGTH = 1000;
// i18n-ignore: the digits of base 32.
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

type CardKind = { readonly balls: BallCount } | { readonly size: WordCardSize; readonly free: boolean };

/** By the ID's first character, from 1. */
const KINDS: readonly CardKind[] = [
  { balls: 25 },
  { balls: 30 },
  { balls: 75 },
  { balls: 80 },
  { balls: 90 },
  { size: 3, free: false },
  { size: 3, free: true },
  { size: 4, free: false },
  { size: 5, free: false },
  { size: 5, free: true },
];

interface CardId {
  readonly kind: CardKind;
  readonly key: number;
  /** The card's game in its book, from 1. Cards that are not in books are of game 1. */
  readonly game: number;
  readonly number: number;
  /** Empty for number cards. */
  readonly listHash: string;
}

/** `words` are in the order of a series. Case does not count. */
export function hashList(words: readonly string[]): string {
  const hash = sha256(utf8ToBytes(words.join('\n').toLowerCase()));
  return encode(Number.parseInt(bytesToHex(hash).slice(0, 5), 16), 4);
}

export function formatCardId(format: Format, { key, game, number, listHash }: Omit<CardId, 'kind'>): string {
  const kind = KINDS.findIndex((known) =>
    'balls' in known
      ? known.balls === format.kind
      : format.kind === 'words' && known.size === format.rows && known.free === format.freeCentre,
  );
  const place = game > 1 ? encode(game - 2, 1) + encode(number, 3) : encode(number, 4);
  const body = encode(kind + 1 + (game > 1 ? KINDS.length : 0), 1) + encode(key, 6) + place + listHash;
  return (body + checkCharacter(body)).replace(/.{4}(?!$)/g, '$&-');
}

export function parseCardId(text: string): Result<CardId> {
  const refuseId = (reason: Message) => refuse('bad-card-id', reason);
  const id = asciiDigits(text.slice(0, MAX_TYPED_LENGTH))
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Bidi_Control}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (id.length !== 12 && id.length !== 16) {
    return refuseId(
      msg('{text} is not a card ID: an ID has 12 characters, or 16 on a word card, and this has {length}.', {
        text: quoted(text),
        length: id.length,
      }),
    );
  }
  const foreign = [...id].find((character) => !DIGITS.includes(character));
  if (foreign !== undefined)
    return refuseId(
      msg('{text} is not a card ID: no ID has a {character}.', {
        text: quoted(text),
        character: quoted(foreign),
      }),
    );
  const mistyped = () =>
    refuseId(
      msg('{text} is not a card ID: a character is mistyped. Read it from the card again.', {
        text: quoted(text),
      }),
    );
  if (checkCharacter(id.slice(0, -1)) !== id.at(-1)) return mistyped();
  const code = decode(id.slice(0, 1)) - 1;
  const isLaterGame = code >= KINDS.length;
  const kind = KINDS[isLaterGame ? code - KINDS.length : code];
  if (!kind) return tooNew(msg('Unless its ID is mistyped, this card was made by a newer Parlour.'));
  const game = isLaterGame ? decode(id.slice(7, 8)) + 2 : 1;
  const number = decode(id.slice(isLaterGame ? 8 : 7, 11));
  if (number < 1 || number > maxCardsIn(game) || game > MAX_GAMES || 'balls' in kind !== (id.length === 12))
    return mistyped();
  return ok({ kind, key: decode(id.slice(1, 7)), game, number, listHash: id.slice(11, -1) });
}

export function sameSeries(a: CardId, b: CardId): boolean {
  return a.kind === b.kind && a.key === b.key && a.game === b.game && a.listHash === b.listHash;
}

export function maxCardsIn(game: number): number {
  return game > 1 ? MAX_BOOKS : MAX_CARDS;
}

function encode(value: number, width: number): string {
  return width === 0 ? '' : encode(value >> 5, width - 1) + DIGITS.charAt(value & 31);
}

function decode(text: string): number {
  return [...text].reduce((value, character) => value * 32 + DIGITS.indexOf(character), 0);
}

/** A weighted sum in GF(32), which catches every wrong character and every swap of two. */
function checkCharacter(body: string): string {
  const PRIMITIVE_POLYNOMIAL = 0b100101;
  let sum = 0;
  for (const character of body) {
    sum = (sum ^ DIGITS.indexOf(character)) << 1;
    if (sum >= 32) sum ^= PRIMITIVE_POLYNOMIAL;
  }
  return DIGITS.charAt(sum);
}
