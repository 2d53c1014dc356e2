import { type Outcome, refuse } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { msg } from '../../i18n/messages.ts';
import type { PacedProgress } from '../protocol.ts';
import type { AnyView } from './round.ts';

/** A longer wait before a move is a break, and is not playing time. */
const MAX_MOVE_MS = 60_000;
const NOT_FINISHED = refuse('not-finished', msg('Finish this one first.'));
const NO_MORE_WORDS = refuse('no-more-words', msg('You have finished them all.'));

export interface FirstTry {
  readonly board: Session<AnyView>;
  ms: number;
  readonly retries: ('won' | 'lost')[];
}

/**
 * One player's way through a paced room's puzzles, which are named by their index. A log replays by this
 * order, so it is apart from the list run of solo play, which follows edits and may change.
 */
export class PupilRun {
  readonly firstTries = new Map<number, FirstTry>();
  hasMoved = false;
  readonly #openings: readonly Session<AnyView>[];
  #triesLeft: number;
  #isRetry = false;
  /** The puzzles of this pass, and those missed in it. */
  #order: readonly number[];
  #missed: number[] = [];
  #place = 0;
  #board: Session<AnyView>;
  #movedAt: number;
  #done = 0;
  #found = 0;

  /** `ms` is always the round's stopwatch. */
  constructor(openings: readonly Session<AnyView>[], order: readonly number[], tries: number, ms: number) {
    this.#openings = openings;
    this.#order = order;
    this.#triesLeft = tries - 1;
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
      done: this.#done,
      found: this.#found,
      isFinished: this.isFinished,
    };
  }

  play(move: string, ms: number): Outcome {
    const played = this.#board.play(move);
    if (!played.ok) return played;
    const first = this.firstTries.get(this.index) as FirstTry;
    if (!this.#isRetry) first.ms += Math.min(ms - this.#movedAt, MAX_MOVE_MS);
    this.#movedAt = ms;
    this.hasMoved = true;
    const { status } = this.#board;
    if (status === 'playing') return played;
    if (status === 'lost' && this.#triesLeft > 0) this.#missed.push(this.index);
    if (this.#isRetry) first.retries.push(status);
    else {
      this.#done++;
      this.#found += Number(status === 'won');
    }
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
    this.#board = this.#deal();
    return { ok: true };
  }

  #deal(): Session<AnyView> {
    const board = (this.#openings[this.index] as Session<AnyView>).retry();
    if (!this.#isRetry) this.firstTries.set(this.index, { board, ms: 0, retries: [] });
    return board;
  }
}
