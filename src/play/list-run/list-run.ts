import * as v from 'valibot';
import { chanceFor } from '../../core/chance.ts';
import type { Status } from '../../core/game.ts';
import type { Session } from '../../core/session.ts';
import { type Entry, lowerCaseFor } from '../../words/entry.ts';
import { queueOf } from './queue.ts';

export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));
const dealtFields = { word: v.string(), round: countSchema };

export const listRunSchema = v.object({
  seed: v.string(),
  /** The first of the seed's rounds that is still unused. A replayed word keeps its first round. */
  nextRound: countSchema,
  /** How many puzzles have been dealt, replays included. */
  dealt: countSchema,
  /** How often the whole list has been started again. Each lap has its own shuffle. */
  lap: countSchema,
  /** 0 for the whole list, and one more for each replay of the missed words. */
  pass: countSchema,
  /** The words of this lap before the current one. */
  attempts: v.array(v.object({ ...dealtFields, pass: countSchema, won: v.boolean() })),
  /** The word on the board, finished or not. Absent where the puzzle is not from a list. */
  current: v.optional(v.object(dealtFields)),
  /** How many words of this pass come after the current one. */
  remaining: countSchema,
  /** Each team's points before the current puzzle. */
  points: v.array(countSchema),
  /** What a save of format 1 knew only by position, until the list is read: see `migrate.ts`. */
  positions: v.optional(
    v.object({
      size: countSchema,
      only: v.optional(v.array(v.string())),
      waiting: v.optional(v.array(countSchema)),
    }),
  ),
});

/**
 * One puzzle after another from a seed, and for a list, which words have been played. It is plain JSON.
 * Words are tracked by their spelling, so the list may be edited at any time. Only the words played are
 * recorded, so its size does not depend on the list's.
 */
export type ListRun = Readonly<v.InferOutput<typeof listRunSchema>>;
export type Attempt = ListRun['attempts'][number];

/** The entries that a game can use, each once. */
export interface PlayableList {
  readonly entries: readonly Entry[];
  readonly lang?: string | undefined;
}

export function newRun(seed: string): ListRun {
  return { seed, nextRound: 0, dealt: 0, lap: 0, pass: 0, attempts: [], remaining: 0, points: [] };
}

/** A run whose current puzzle is not from a list. `fallbackSeed` serves a puzzle that has no seed. */
export function runFrom({ meta: { seed, round = 0 } }: Session, fallbackSeed: string): ListRun {
  return { ...newRun(seed ?? fallbackSeed), nextRound: round + 1, dealt: round + 1 };
}

/** Every finished word of this lap. `status` is the current word's. */
export function attemptsOf({ attempts, current, pass }: ListRun, status: Status): Attempt[] {
  return current && status !== 'playing'
    ? [...attempts, { ...current, pass, won: status === 'won' }]
    : attempts;
}

/** How far the current pass has come. */
export interface RunProgress {
  /** The current word's number, from 1. */
  readonly number: number;
  readonly total: number;
  readonly isReplay: boolean;
  readonly isFinished: boolean;
  readonly found: number;
  readonly missed: readonly string[];
}

/** Undefined where the current puzzle is not from a list. */
export function progressOf(run: ListRun, status: Status): RunProgress | undefined {
  if (!run.current) return undefined;
  const finished = attemptsOf(run, status).filter(({ pass }) => pass === run.pass);
  const missed = finished.filter(({ won }) => !won).map(({ word }) => word);
  const number = finished.length + Number(status === 'playing');
  return {
    number,
    total: number + run.remaining,
    isReplay: run.pass > 0,
    isFinished: status !== 'playing' && run.remaining === 0,
    found: finished.length - missed.length,
    missed,
  };
}

/** The entries that this pass has yet to deal, after the current one. */
export function waitingEntries(run: ListRun, { entries, lang }: PlayableList): readonly Entry[] {
  const keyOf = lowerCaseFor(lang);
  // The current word counts as tried, whether or not it is finished.
  const tries = attemptsOf(run, 'lost').map(({ word, pass, won }) => ({ key: keyOf(word), pass, won }));
  return queueOf(entries, ({ word }) => keyOf(word), tries, run.pass);
}

/** Makes the next entry current. `run` must have no current word. Undefined if the pass has none left. */
export function takeEntry(run: ListRun, list: PlayableList): { entry: Entry; run: ListRun } | undefined {
  const waiting = waitingEntries(run, list);
  const [first] = waiting;
  if (!first) return undefined;
  const keyOf = lowerCaseFor(list.lang);
  const missed = run.attempts.find(({ word }) => keyOf(word) === keyOf(first.word));
  const entry = missed ? first : nextInShuffle(run, list.entries, waiting);
  const current = { word: entry.word, round: missed?.round ?? run.nextRound };
  const nextRound = run.nextRound + Number(!missed);
  return { entry, run: { ...run, current, nextRound, remaining: waiting.length - 1 } };
}

/** An unedited list comes in the order of the seed's rounds, as `startGame` deals it. */
function nextInShuffle(run: ListRun, entries: readonly Entry[], waiting: readonly Entry[]): Entry {
  const chance = chanceFor(run.seed, run.lap * entries.length + run.attempts.length);
  const planned = chance.fromDeck(entries);
  return waiting.includes(planned) ? planned : (waiting[chance.random.below(waiting.length)] as Entry);
}
