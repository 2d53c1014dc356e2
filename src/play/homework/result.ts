// A result's code is result-VERSION-BODY-CHECK. The body is [assignment id, name, date, [moves, …], [hinted, …]]:
// the moves of each first try joined by tabs, and the positions of the words that had a hint.
// It is in base 32, because chat apps read other encodings' marks as formatting.
import { base32nopad } from '@scure/base';
import * as v from 'valibot';
import { packJson, unpackJson } from '../../core/packed-json.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import type { Mark } from '../classes/marks.ts';
import { countSchema } from '../list-run/list-run.ts';
import { nameSchema } from '../names.ts';
import { type Assignment, assignmentIdSchema, dateSchema, MAX_HOMEWORK_WORDS } from './assignment.ts';
import type { Progress } from './progress-schema.ts';
import { RULES, replayWord } from './words.ts';

const RESULT_FORMAT = 1;
const MAX_PASTE_LENGTH = 2_000_000;
const MAX_RESULTS = 1000;
const MAX_BODY_LENGTH = 60_000;
const MAX_LOOK_BACK = 500;
const MAX_BEFORE_LENGTH = 80;
/** Mail programs wrap long lines, and mark quoted ones with ">". */
const CODE = /result-\s*(\d{1,4})-([A-Z2-7\s>]*)(?:-[\s>]*([0-9a-f][0-9a-f\s>]{0,20}))?/g;
const LINE_BREAKS = /[\s>]/g;

const DAMAGED = refuse('damaged', msg('It is cut short or altered. Ask the pupil to send it again.'));
const NO_REPLAY = refuse(
  'altered',
  msg('Its moves do not fit the homework as it was set, so it was altered.'),
);
const TOO_MUCH = refuse(
  'too-long',
  msg('That is too much at once. Paste at most {max, number} results, or 2 MB of text.', {
    max: MAX_RESULTS,
  }),
);

const bodySchema = v.strictTuple([
  assignmentIdSchema,
  nameSchema,
  dateSchema,
  v.pipe(v.array(v.string()), v.maxLength(MAX_HOMEWORK_WORDS)),
  v.pipe(v.array(countSchema), v.maxLength(MAX_HOMEWORK_WORDS)),
]);

/** What a pupil hands in. It holds moves and no marks: `markResult` works those out. */
export interface HomeworkResult {
  readonly assignmentId: string;
  readonly name: string;
  /** By the clock of the pupil's device. */
  readonly date: string;
  readonly tries: readonly { readonly moves: readonly string[]; readonly isHinted: boolean }[];
  /** The same for every copy of one result. */
  readonly check: string;
}

/** Undefined until every word has had its first try. */
export function encodeResult(assignmentId: string, progress: Progress): string | undefined {
  const { name, finishedOn, firstTries } = progress;
  const moves = firstTries.map((first) => first?.moves.join('\t'));
  const hinted = firstTries.flatMap((first, index) => (first?.isHinted ? index : []));
  const packed = finishedOn && packJson([assignmentId, name, finishedOn, moves, hinted], base32nopad);
  return packed ? `result-${RESULT_FORMAT}-${packed.body}-${packed.check}` : undefined;
}

function decodeResult(version: number, body: string, check: string): Result<HomeworkResult> {
  if (version > RESULT_FORMAT) return tooNew(msg('This result was made by a newer Parlour.'));
  if (version !== RESULT_FORMAT || body.length > MAX_BODY_LENGTH) return DAMAGED;
  const parsed = v.safeParse(bodySchema, unpackJson({ body, check }, base32nopad), { abortEarly: true });
  if (!parsed.success) return DAMAGED;
  const [assignmentId, name, date, moves, hinted] = parsed.output;
  const tries = moves.map((text, index) => ({ moves: text.split('\t'), isHinted: hinted.includes(index) }));
  return ok({ assignmentId, name, date, tries, check: check.slice(0, 8) });
}

export interface FoundResult {
  /** Its line in the text, from 1. */
  readonly line: number;
  readonly result: Result<HomeworkResult>;
  /** For a result that cannot be read: the text just before it, which in a chat says who sent it. */
  readonly before?: string;
}

function lastLineOf(text: string): string {
  const lines = text
    .slice(-MAX_LOOK_BACK)
    .replace(/https?:\/\/\S*$/, '')
    .trim()
    .split('\n');
  return [...(lines.at(-1) ?? '')].slice(0, MAX_BEFORE_LENGTH).join('');
}

/** Finds every result in `text`, as a link or a code, among any other text. */
export function findResults(text: string): Result<FoundResult[]> {
  if (text.length > MAX_PASTE_LENGTH) return TOO_MUCH;
  const matches = [...text.matchAll(CODE)];
  if (matches.length > MAX_RESULTS) return TOO_MUCH;
  let line = 1;
  return ok(
    matches.map(({ 1: version, 2: body = '', 3: check = '', index }, number) => {
      const { index: start = 0, 0: previous = '' } = matches[number - 1] ?? {};
      line += text.slice(start, index).split('\n').length - 1;
      const result = decodeResult(
        Number(version),
        body.replace(LINE_BREAKS, ''),
        check.replace(LINE_BREAKS, ''),
      );
      return result.ok
        ? { line, result }
        : { line, result, before: lastLineOf(text.slice(start + previous.length, index)) };
    }),
  );
}

/** Replays each first try on the teacher's copy of the assignment. Every word must end on its last move. */
export function markResult(assignment: Assignment, { tries }: Pick<HomeworkResult, 'tries'>): Result<Mark[]> {
  if (tries.length !== assignment.entries.length) return NO_REPLAY;
  const marks: Mark[] = [];
  for (const [index, { moves, isHinted }] of tries.entries()) {
    const session = replayWord(assignment, index, moves);
    if (!session.ok || session.value.status === 'playing') return NO_REPLAY;
    if (isHinted && !assignment.settings.hints) return NO_REPLAY;
    const { status, view } = session.value;
    marks.push({ isFound: status === 'won', isHinted, cost: RULES[assignment.settings.game].cost(view) });
  }
  return ok(marks);
}
