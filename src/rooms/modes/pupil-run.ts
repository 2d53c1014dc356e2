import type { Status } from '../../core/game.ts';
import { type Outcome, refuse } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { msg } from '../../i18n/messages.ts';
import { hintFor, type LetterHint } from '../../play/homework/hint.ts';
import { queueOf, type Try } from '../../play/list-run/queue.ts';
import type { PacedProgress } from '../protocol.ts';
import type { BoardSummary, PlayerResult } from './round.ts';

/** A longer wait before a move is a break, and is not playing time. */
const MAX_MOVE_MS = 60_000;
const NOT_FINISHED = refuse('not-finished', msg('Finish this one first.'));
const NO_MORE_WORDS = refuse('no-more-words', msg('You have finished them all.'));
const NO_HINT_LEFT = refuse('no-hint', msg('There is no hint left for this word.'));

/** What all the players of a round share. */
export interface PuzzleSet {
  readonly openings: readonly Session[];
  /** The most tries at one puzzle. */
  readonly tries: number;
  summarise(board: Session): BoardSummary;
}

type FirstTry = BoardSummary & Pick<PlayerResult, 'ms' | 'retries' | 'hinted'>;

/** One player's board, time and marks in a paced room. Puzzles are named by their index. */
export class PupilRun {
  hasMoved = false;
  isFinished = false;
  /** The board's. The rules work it out afresh each time, and a move asks for it often. */
  status: Status = 'playing';
  /** The current word's, once it has been asked for. */
  hint: LetterHint | undefined;
  readonly #puzzles: PuzzleSet;
  readonly #tries: Try<number>[] = [];
  /** Those that are over. */
  readonly #firstTries = new Map<number, FirstTry>();
  #pass = 0;
  /** The puzzles of this pass. */
  #queue: readonly number[];
  #place = 0;
  #board: Session;
  #movedAt: number;
  #boardMs = 0;
  #found = 0;

  /** `ms` is always the round's stopwatch. */
  constructor(puzzles: PuzzleSet, order: readonly number[], ms: number) {
    this.#puzzles = puzzles;
    this.#queue = order;
    this.#movedAt = ms;
    this.#board = this.#deal();
  }

  get index(): number {
    return this.#queue[this.#place] as number;
  }

  get board(): Session {
    return this.#board;
  }

  /** The puzzles that have been solved, at any try. */
  get solved(): number[] {
    return this.#tries.filter(({ won }) => won).map(({ key }) => key);
  }

  get progress(): PacedProgress {
    return {
      number: this.#place + 1,
      total: this.#queue.length,
      isRetry: this.#pass > 0,
      done: this.#firstTries.size,
      found: this.#found,
      isFinished: this.isFinished,
    };
  }

  /** Undefined for a puzzle that has not been reached. */
  firstTry(index: number): FirstTry | undefined {
    const over = this.#firstTries.get(index);
    if (over || index !== this.index) return over;
    return { ...this.#puzzles.summarise(this.#board), ms: this.#boardMs, ...(this.hint && { hinted: true }) };
  }

  play(move: string, ms: number): Outcome {
    const played = this.#board.play(move);
    if (!played.ok) return played;
    this.#boardMs += Math.min(ms - this.#movedAt, MAX_MOVE_MS);
    this.#movedAt = ms;
    this.hasMoved = true;
    this.status = this.#board.status;
    if (this.status !== 'playing') this.#record(this.status);
    return played;
  }

  takeHint(): Outcome {
    if (this.hint || this.status !== 'playing') return NO_HINT_LEFT;
    this.hint = hintFor(this.#board);
    return { ok: true };
  }

  next(ms: number): Outcome {
    if (this.status === 'playing') return NOT_FINISHED;
    if (this.isFinished) return NO_MORE_WORDS;
    if (++this.#place === this.#queue.length) {
      this.#queue = this.#nextQueue();
      this.#place = 0;
      this.#pass++;
    }
    this.hint = undefined;
    this.status = 'playing';
    this.#movedAt = ms;
    this.#boardMs = 0;
    this.#board = this.#deal();
    return { ok: true };
  }

  #record(status: 'won' | 'lost'): void {
    const { index } = this;
    const first = this.firstTry(index) as FirstTry;
    const isRetry = this.#pass > 0;
    this.#firstTries.set(index, isRetry ? { ...first, retries: [...(first.retries ?? []), status] } : first);
    if (!isRetry && status === 'won') this.#found++;
    this.#tries.push({ key: index, pass: this.#pass, won: status === 'won' });
    this.isFinished = this.#place === this.#queue.length - 1 && this.#nextQueue().length === 0;
  }

  #nextQueue(): readonly number[] {
    const pass = this.#pass + 1;
    return pass < this.#puzzles.tries ? queueOf(this.#queue, (index) => index, this.#tries, pass) : [];
  }

  #deal(): Session {
    return (this.#puzzles.openings[this.index] as Session).retry();
  }
}
