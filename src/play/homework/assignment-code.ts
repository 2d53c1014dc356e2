// An assignment's code is VERSION.BODY.CHECK. The body is [id, title, language, [setting, …], due, [entry, …]].
import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { packJson, unpackJson } from '../../core/packed-json.ts';
import { sample, seededRandom } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { validate, wholeNumber } from '../../core/validate.ts';
import { tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import { entryFromTuple, entryToTuple } from '../../words/entry.ts';
import { type Assignment, assignmentSchema, MAX_HOMEWORK_WORDS } from './assignment.ts';
import { usableEntries } from './words.ts';

const ASSIGNMENT_FORMAT = 1;
const MAX_BODY_LENGTH = 60_000;
/** Leaving out the names makes the QR code easier to scan. A new setting goes last. */
const SETTING_ORDER = [
  'game',
  'lives',
  'picture',
  'limit',
  'callBy',
  'clue',
  'hints',
  'listen',
  'earlyReader',
] as const;
const DAMAGED = refuse(
  'damaged',
  msg('This homework link is damaged or cut short. Ask your teacher for all of it again.'),
);
const TOO_LONG = refuse('too-long', msg('These words and clues are too long for a link. Set fewer words.'));

const bodySchema = v.pipe(
  v.strictTuple([
    v.unknown(),
    v.unknown(),
    v.unknown(),
    v.array(v.unknown()),
    v.unknown(),
    v.array(v.array(v.unknown())),
  ]),
  v.transform(([id, title, lang, settings, due, tuples]): unknown => ({
    id,
    title,
    lang,
    settings: Object.fromEntries(SETTING_ORDER.map((name, index) => [name, settings[index]])),
    ...(due !== null && { due }),
    entries: tuples.map(entryFromTuple),
  })),
  assignmentSchema,
);

export function encodeAssignment({ id, title, lang, settings, due, entries }: Assignment): Result<string> {
  const values = SETTING_ORDER.map((name) => settings[name]);
  const packed = packJson([id, title, lang, values, due, entries.map(entryToTuple)], base64urlnopad);
  return packed && packed.body.length <= MAX_BODY_LENGTH
    ? ok(`${ASSIGNMENT_FORMAT}.${packed.body}.${packed.check}`)
    : TOO_LONG;
}

export function decodeAssignment(code: string): Result<Assignment> {
  const [version, body = '', check = ''] = code.split('.', 3);
  if (Number(version) > ASSIGNMENT_FORMAT) return tooNew(msg('This homework was made by a newer Parlour.'));
  if (Number(version) !== ASSIGNMENT_FORMAT || body.length > MAX_BODY_LENGTH) return DAMAGED;
  const parsed = v.safeParse(bodySchema, unpackJson({ body, check }, base64urlnopad), { abortEarly: true });
  if (!parsed.success) return DAMAGED;
  const usable = usableEntries(parsed.output);
  return usable.ok && usable.value.length === parsed.output.entries.length ? ok(parsed.output) : DAMAGED;
}

/**
 * Sets homework on the words of `draft` that its game can use, or on `count` of them, chosen by the seed.
 * The seed is hexadecimal, and gives the assignment its id.
 */
export function createAssignment(
  draft: Omit<Assignment, 'id'>,
  seed: string,
  count?: number,
): Result<Assignment> {
  const usable = usableEntries(draft);
  if (!usable.ok) return usable;
  const { length } = usable.value;
  const countSchema = wholeNumber(msg('The number of words'), 1, MAX_HOMEWORK_WORDS);
  const wanted = validate(countSchema, count ?? length, 'bad-option');
  if (!wanted.ok) return wanted;
  const chosen = new Set(sample(length, Math.min(wanted.value, length), seededRandom(seed, 'homework')));
  const entries = usable.value.filter((_, index) => chosen.has(index));
  const assignment = validate(assignmentSchema, { ...draft, id: seed.slice(0, 10), entries }, 'bad-option');
  if (!assignment.ok) return assignment;
  const failed = [usableEntries(assignment.value), encodeAssignment(assignment.value)].find(
    (step) => !step.ok,
  );
  return failed ?? assignment;
}
