import { type Outcome, refuse } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { msg } from '../../i18n/messages.ts';
import type { PacedProgress } from '../protocol.ts';
import type { AnyView, BoardSummary, PlayerResult } from './round.ts';

/** A longer wait before a move is a break, and is not playing time. */
const MAX_MOVE_MS = 60_000;
const NOT_FINISHED = refuse('not-finished', msg('Finish this one first.'));
const NO_MORE_WORDS = refuse('no-more-words', msg('You have finished them all.'));

/** What all the players of a round share. */
export interface Course {
  readonly openings: readonly Session<AnyView>[];
  /** The most tries at one puzzle. */
  readonly tries: number;
  summarise(board: Session<AnyView>): BoardSummary;
}

type FirstTry = BoardSummary & Pick<PlayerResult, 'ms' | 'retries'>;

/**
 * One player's way through a paced room's puzzles, which are named by their index. A log replays by this
 * order, so it is apart from the list run of solo play, which follows edits and may change.
 */
export class PupilRun {
  hasMoved = false;
  readonly #course: Course;
  /** Those that are over. */
  readonly #firstTries = new Map<number, FirstTry>();
  #triesLeft: number;
  #isRetry = false;
  /** The puzzles of this pass, and those missed in it. */
  #order: readonly number[];
  #missed: number[] = [];
  #place = 0;
  #board: Session<AnyView>;
  #movedAt: number;
  #boardMs = 0;
  #found = 0;

  /** `ms` is always the round's stopwatch. */
  constructor(course: Course, order: readonly number[], ms: number) {
    this.#course = course;
    this.#order = order;
    this.#triesLeft = course.tries - 1;
    this.#movedAt = ms;
    this.#board = this.#deal();
  }

  get index(): number {
    return this.#order[this.#place] as number;
  }

  get board(): Session<AnyView> {
    return this.#board;
  }

  get isFinished(): boolean {
    const isLast = this.#place === this.#order.length - 1 && this.#missed.length === 0;
    return isLast && this.#board.status !== 'playing';
  }

  get progress(): PacedProgress {
    return {
      number: this.#place + 1,
      total: this.#order.length,
      isRetry: this.#isRetry,
      done: this.#firstTries.size,
      found: this.#found,
      isFinished: this.isFinished,
    };
  }

  /** Undefined for a puzzle that has not been reached. */
  firstTry(index: number): FirstTry | undefined {
    const over = this.#firstTries.get(index);
    return over || index !== this.index
      ? over
      : { ...this.#course.summarise(this.#board), ms: this.#boardMs };
  }

  play(move: string, ms: number): Outcome {
    const played = this.#board.play(move);
    if (!played.ok) return played;
    this.#boardMs += Math.min(ms - this.#movedAt, MAX_MOVE_MS);
    this.#movedAt = ms;
    this.hasMoved = true;
    const { status } = this.#board;
    if (status === 'playing') return played;
    if (status === 'lost' && this.#triesLeft > 0) this.#missed.push(this.index);
    const first = this.firstTry(this.index) as FirstTry;
    const retries = [...(first.retries ?? []), status];
    this.#firstTries.set(this.index, this.#isRetry ? { ...first, retries } : first);
    if (!this.#isRetry && status === 'won') this.#found++;
    return played;
  }

  next(ms: number): Outcome {
    if (this.#board.status === 'playing') return NOT_FINISHED;
    if (this.isFinished) return NO_MORE_WORDS;
    if (++this.#place === this.#order.length) {
      this.#order = this.#missed;
      this.#missed = [];
      this.#place = 0;
      this.#triesLeft--;
      this.#isRetry = true;
    }
    this.#movedAt = ms;
    this.#boardMs = 0;
    this.#board = this.#deal();
    return { ok: true };
  }

  #deal(): Session<AnyView> {
    return (this.#course.openings[this.index] as Session<AnyView>).retry();
  }
}
