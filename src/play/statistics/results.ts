import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { GameRecord, Session } from '../../core/session.ts';
import { booleanField, oneOf, singleLine, strictFields, validate, wholeNumber } from '../../core/validate.ts';
import { isNewer, tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import { dayNumber } from '../daily/calendar.ts';

const RESULTS_FORMAT = 1;
const ID_BYTES = 8;

/** One finished game, as statistics keep it. */
export interface GameResult {
  /** The same wherever and however often this deal is finished, so that it counts once. */
  readonly id: string;
  readonly game: string;
  /** When it ended, in milliseconds since 1970. */
  readonly when: number;
  readonly status: 'won' | 'lost';
  /** Misses, guesses or flips: lower is better. */
  readonly score: number;
  /** What the solver scores on the same puzzle. */
  readonly par?: number | undefined;
  readonly assisted: boolean;
  readonly daily?: string | undefined;
}

/** Results as they are stored and exported. */
export interface StoredResults {
  readonly format: number;
  readonly results: readonly GameResult[];
}

export const resultSchema: v.GenericSchema<unknown, GameResult> = strictFields({
  id: singleLine('An id', 64),
  game: singleLine('A game', 64),
  when: wholeNumber('A time', 0, Number.MAX_SAFE_INTEGER),
  status: oneOf('A status', ['won', 'lost']),
  score: wholeNumber('A score', 0, 1e9),
  par: v.optional(wholeNumber('A par', 0, 1e9)),
  assisted: booleanField('assisted'),
  daily: v.optional(
    v.pipe(
      singleLine('A date', 10),
      v.check((date) => dayNumber(date) !== undefined, 'A date is not on the calendar.'),
    ),
  ),
});

const storedSchema = strictFields({
  format: v.literal(RESULTS_FORMAT, 'Their format is unknown.'),
  results: v.array(resultSchema, 'They are not a list.'),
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
  return {
    id: dealId(record),
    game: record.game,
    when,
    status,
    score: game.cost(view),
    ...(par !== undefined && { par }),
    assisted: meta.assisted ?? false,
    // One impossible date from a damaged save would make all the statistics unreadable.
    ...(dayNumber(meta.daily ?? '') !== undefined && { daily: meta.daily }),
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
 * Every deal once, oldest first, whatever the order of the sets. The first finish stands, because a
 * second try knows the answer. Give the same finish again to add a par that was worked out later.
 */
export function mergeResults(...sets: readonly (readonly GameResult[])[]): GameResult[] {
  const firsts = new Map<string, GameResult>();
  for (const result of sets.flat().sort(inOrder)) if (!firsts.has(result.id)) firsts.set(result.id, result);
  return [...firsts.values()];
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
    : refuse('damaged', `The statistics are damaged. ${stored.message}`);
}
