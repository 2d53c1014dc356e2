// i18n-ignore-file: the bare messages describe malformed requests, which only a programmer sees.
import * as v from 'valibot';
import { asciiDigits } from '../core/digits.ts';
import { type Result, refuse } from '../core/result.ts';
import {
  booleanField,
  issueText,
  oneOf,
  singleLine,
  strictFields,
  validate,
  wholeNumber,
} from '../core/validate.ts';
import { msg } from '../i18n/messages.ts';
import { nameSchema as name } from '../play/names.ts';
import { type Hello, MAX_MINUTES, MAX_TEAMS, PROTOCOL, RESULT_TABLES, type Request } from './protocol.ts';
import { cardsSchema, displayTextSchema, secondsSchema } from './setup.ts';

const MAX_MOVE_LENGTH = 200;

const count = (what: string) => wholeNumber(what, 0, 1e9);
const code = singleLine(msg('The room code'), 100);
const seatCode = v.pipe(
  singleLine(msg('The seat code'), 100),
  v.transform((text) => asciiDigits(text).replace(/[\s-]/g, '')),
);
const helloFields = {
  protocol: v.literal(PROTOCOL),
  token: v.pipe(v.string('A token is text.'), v.regex(/^[0-9a-f]{32}$/, 'That is not a token of a seat.')),
};

const helloSchema = v.variant(
  'as',
  [
    strictFields({
      ...helloFields,
      as: v.literal('host'),
      setup: v.unknown(),
      key: v.optional(singleLine(msg('The key'), 200)),
    }),
    strictFields({
      ...helloFields,
      as: v.literal('player'),
      code,
      name,
      cards: v.optional(cardsSchema),
      seatCode: v.optional(seatCode),
    }),
    strictFields({ ...helloFields, as: v.literal('returning'), code, host: booleanField('host') }),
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
  v.maxLength(
    MAX_MOVE_LENGTH,
    issueText(msg('A move has at most {max} characters.', { max: MAX_MOVE_LENGTH })),
  ),
);

const interval = strictFields({
  seconds: v.optional(wholeNumber(msg('The number of seconds'), 1, MAX_MINUTES * 60)),
  next: v.optional(displayTextSchema),
});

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
    strictFields({
      do: v.picklist(['start', 'pause', 'resume', 'end', 'skip', 'next', 'hint', 'finish']),
      id,
      round,
    }),
    strictFields({ do: v.picklist(['pace', 'auto-advance']), id, seconds: v.nullable(secondsSchema) }),
    strictFields({ do: v.literal('team'), id, seat, team: wholeNumber(msg('The team'), 1, MAX_TEAMS) }),
    strictFields({ do: v.literal('interval'), id, interval: v.nullable(interval) }),
    strictFields({ do: v.literal('lock'), id, locked: booleanField('locked') }),
    strictFields({ do: v.literal('remove'), id, seat }),
    strictFields({ do: v.literal('rename'), id, seat, name }),
    strictFields({ do: v.picklist(['leave', 'shuffle-teams']), id }),
    strictFields({ do: v.literal('allow-name'), id, name }),
    strictFields({ do: v.literal('change'), id, setup: v.unknown() }),
    strictFields({ do: v.literal('results'), table: oneOf('The table', RESULT_TABLES) }),
    strictFields({ do: v.literal('seat-code'), seat: v.optional(seat) }),
    strictFields({ do: v.picklist(['report', 'delete', 'ping']) }),
  ],
  'A room takes no such request.',
);

export function readHello(input: unknown): Result<Hello> {
  if (v.is(v.object({ protocol: v.number() }), input) && input.protocol !== PROTOCOL) {
    return refuse('other-version', msg('This server runs another version of Parlour. Reload, or update.'));
  }
  return validate(helloSchema, input, 'bad-message');
}

export function readRequest(input: unknown): Result<Request> {
  return validate<Request>(requestSchema, input, 'bad-message');
}
