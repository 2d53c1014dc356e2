import * as v from 'valibot';
import { type Result, refuse } from '../core/result.ts';
import { booleanField, oneOf, singleLine, strictFields, validate, wholeNumber } from '../core/validate.ts';
import { type Hello, MAX_NAME_LENGTH, PROTOCOL, RESULT_TABLES, type Request } from './protocol.ts';
import { cardsSchema, secondsSchema } from './setup.ts';

const LONGEST_MOVE = 200;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u2800/gu;

const name = v.pipe(
  singleLine('A name', MAX_NAME_LENGTH),
  v.transform((text) => text.replace(/\s+/g, ' ')),
  v.check((text) => /[\p{L}\p{N}\p{So}]/u.test(text.replace(INVISIBLE, '')), 'Type a name.'),
  v.check((text) => !/\p{M}{5}/u.test(text), 'That name has too many accents on one letter.'),
);

/** Names that look alike on a screen come to the same key. */
export function nameKey(text: string): string {
  return text.normalize('NFKC').replace(INVISIBLE, '').replace(/\s/g, '').toLowerCase();
}

const count = (what: string) => wholeNumber(what, 0, 1e9);
const code = singleLine('The room code', 100);
const greeting = {
  protocol: v.literal(PROTOCOL),
  token: v.pipe(v.string('A token is text.'), v.regex(/^[0-9a-f]{32}$/, 'That is not a token of a seat.')),
};

const helloSchema = v.variant(
  'as',
  [
    strictFields({
      ...greeting,
      as: v.literal('host'),
      setup: v.unknown(),
      key: v.optional(singleLine('The key', 200)),
    }),
    strictFields({ ...greeting, as: v.literal('player'), code, name, cards: v.optional(cardsSchema) }),
    strictFields({ ...greeting, as: v.literal('returning'), code, host: booleanField('host') }),
  ],
  'That is no way to enter a room.',
);

const id = v.pipe(
  v.string('An id is text.'),
  v.regex(/^[\w-]{1,32}$/, 'An id is 1 to 32 letters or digits.'),
);
const round = count('The round');
const seat = wholeNumber('The seat', 1, 1e9);
const move = v.pipe(
  v.string('A move is text.'),
  v.maxLength(LONGEST_MOVE, `A move has at most ${LONGEST_MOVE} characters.`),
);

const requestSchema = v.variant(
  'do',
  [
    strictFields({
      do: v.literal('move'),
      id,
      round,
      move,
      prize: v.optional(count('The prize')),
      calls: v.optional(count('The number of calls')),
    }),
    strictFields({ do: v.literal('cards'), id, cards: cardsSchema }),
    strictFields({ do: v.picklist(['start', 'pause', 'resume', 'end', 'skip']), id, round }),
    strictFields({ do: v.literal('pace'), id, seconds: v.nullable(secondsSchema) }),
    strictFields({ do: v.literal('lock'), id, locked: booleanField('locked') }),
    strictFields({ do: v.literal('remove'), id, seat }),
    strictFields({ do: v.literal('rename'), id, seat, name }),
    strictFields({ do: v.literal('change'), id, setup: v.unknown() }),
    strictFields({ do: v.literal('results'), table: oneOf('The table', RESULT_TABLES) }),
    strictFields({ do: v.literal('delete') }),
  ],
  'A room takes no such request.',
);

export function readHello(input: unknown): Result<Hello> {
  if (v.is(v.object({ protocol: v.number() }), input) && input.protocol !== PROTOCOL) {
    return refuse('other-version', 'This server runs another version of Parlour. Reload, or update.');
  }
  return validate(helloSchema, input, 'bad-message');
}

export function readRequest(input: unknown): Result<Request> {
  return validate<Request>(requestSchema, input, 'bad-message');
}
