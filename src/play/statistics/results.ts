import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { ok, type Result, reasonOf, refuse } from '../../core/result.ts';
import type { GameRecord, Session } from '../../core/session.ts';
import {
  booleanField,
  issueText,
  oneOf,
  singleLine,
  strictFields,
  validate,
  wholeNumber,
} from '../../core/validate.ts';
import { isNewer, tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import { dayNumber, isOnTime, type LocalTime } from '../daily/calendar.ts';
import { languageOfDaily } from '../daily/daily.ts';

/** Format 2 adds `puzzle`, `variant` and `late`. Format 3 adds `lang`. */
export const RESULTS_FORMAT = 3;
const ID_BYTES = 8;
const UNKNOWN_FORMAT = issueText(msg('Their format is unknown.'));

/** One finished game, as statistics store it. */
export interface GameResult {
  /** The same wherever and however often this deal is finished, so that it counts once. */
  readonly id: string;
  /** The id that the same puzzle has when it is opened from its code, which holds no seed. */
  readonly puzzle?: string | undefined;
  readonly game: string;
  /** The puzzle's variant. Each variant has statistics and a daily streak of its own. */
  readonly variant?: string | undefined;
  /** When it ended, in milliseconds since 1970. */
  readonly when: number;
  readonly status: 'won' | 'lost';
  /** Misses, guesses or flips: lower is better. */
  readonly score: number;
  /** What the solver scores on the same puzzle. */
  readonly par?: number | undefined;
  readonly assisted: boolean;
  /** The date of a daily puzzle. A stored result has it only if it counts for the daily streak. */
  readonly daily?: string | undefined;
  /** The date of a daily puzzle that was finished too late for the streak. */
  readonly late?: string | undefined;
  /** The language of a daily word, unless it is English. */
  readonly lang?: string | undefined;
}

/** Results as they are stored and exported. */
export interface StoredResults {
  readonly format: number;
  readonly results: readonly GameResult[];
}

function dateField(name: string) {
  const isDate = (date: string) => dayNumber(date) !== undefined;
  return v.optional(
    v.pipe(singleLine(name, 10), v.check(isDate, issueText(msg('A date is not on the calendar.')))),
  );
}

export const resultSchema: v.GenericSchema<unknown, GameResult> = strictFields({
  id: singleLine('id', 64),
  puzzle: v.optional(singleLine('puzzle', 64)),
  game: singleLine('game', 64),
  variant: v.optional(singleLine('variant', 64)),
  when: wholeNumber('when', 0, Number.MAX_SAFE_INTEGER),
  status: oneOf('status', ['won', 'lost']),
  score: wholeNumber('score', 0, 1e9),
  par: v.optional(wholeNumber('par', 0, 1e9)),
  assisted: booleanField('assisted'),
  daily: dateField('daily'),
  late: dateField('late'),
  lang: v.optional(singleLine('lang', 64)),
});

const storedSchema = strictFields({
  format: v.picklist([1, 2, RESULTS_FORMAT], UNKNOWN_FORMAT),
  results: v.array(resultSchema, issueText(msg('They are not a list.'))),
});

/** The result of a finished game, or undefined while it goes on. `when` is the time now. */
export function resultOf<View, Hand>(
  game: Pick<Game<unknown, View>, 'cost'>,
  session: Session<View, Hand>,
  when: number,
  par?: number,
): GameResult | undefined {
  const { status, view, meta } = session;
  if (status === 'playing') return undefined;
  const record = session.record();
  const lang = languageOfDaily(session as Session);
  return {
    id: dealId(record),
    game: record.game,
    ...(record.puzzle.variant && { variant: record.puzzle.variant }),
    when,
    status,
    score: game.cost(view),
    ...(par !== undefined && { par }),
    assisted: meta.assisted ?? false,
    // One impossible date from a damaged save would make all the statistics unreadable.
    ...(dayNumber(meta.daily ?? '') !== undefined && { daily: meta.daily }),
    ...(lang && { lang }),
  };
}

/** The result to add to the statistics. A daily puzzle that is finished late counts as an ordinary game. */
export function resultToCount<View, Hand>(
  game: Pick<Game<unknown, View>, 'cost'>,
  session: Session<View, Hand>,
  now: LocalTime & { getTime(): number },
): GameResult | undefined {
  const result = resultOf(game, session, now.getTime());
  if (!result) return undefined;
  const { daily, ...rest } = result;
  const puzzle = dealId({ ...session.record(), meta: {} });
  return {
    ...rest,
    ...(puzzle !== result.id && { puzzle }),
    ...(daily && (isOnTime(daily, now) ? { daily } : { late: daily })),
  };
}

function dealId({ game, puzzle, meta }: GameRecord): string {
  // A puzzle that was saved and loaded may list its fields in another order.
  const settings = Object.entries(puzzle)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const deal = JSON.stringify([game, settings, meta.seed, meta.round]);
  return bytesToHex(sha256(utf8ToBytes(deal)).subarray(0, ID_BYTES));
}

/**
 * Every deal once, oldest first, whatever the order of the sets. The first finish counts, because a second
 * try knows the answer, also when it is opened from a code. Give the same finish again to add its par.
 */
export function mergeResults(...sets: readonly (readonly GameResult[])[]): GameResult[] {
  const seen = new Set<string>();
  return sets
    .flat()
    .sort(inOrder)
    .filter(({ id, puzzle = id }) => {
      const isFirst = !seen.has(id);
      seen.add(id).add(puzzle);
      return isFirst;
    });
}

function inOrder(a: GameResult, b: GameResult): number {
  if (a.when !== b.when) return a.when - b.when;
  const tieBreak = ({ id, par, status, score, assisted }: GameResult) =>
    [id, par === undefined, par, status, score, assisted].join();
  return tieBreak(a) < tieBreak(b) ? -1 : Number(tieBreak(a) > tieBreak(b));
}

export function storedResults(results: readonly GameResult[]): StoredResults {
  return { format: RESULTS_FORMAT, results };
}

/** Reads what `storedResults` gave. The refusal's code is `damaged` or `too-new`. */
export function readResults(input: unknown): Result<GameResult[]> {
  if (isNewer(input, 'format', RESULTS_FORMAT))
    return tooNew(msg('The file of statistics was made by a newer Parlour.'));
  const stored = validate(storedSchema, input, 'damaged');
  return stored.ok
    ? ok(mergeResults(stored.value.results))
    : refuse('damaged', msg('The statistics are damaged. {cause}', { cause: reasonOf(stored) }));
}
