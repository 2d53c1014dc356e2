import { GIVE_UP } from '../../core/command.ts';
import type { Outcome } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { HOST, type Move } from '../protocol.ts';
import type { Seat } from '../seats.ts';
import { progressOf } from './race-measures.ts';
import {
  type AnyView,
  type BoardSummary,
  costOf,
  HOST_DOES_NOT_PLAY,
  newSession,
  PAUSED,
  type Round,
  type RoundContext,
  type RoundResult,
  resultsOf,
  summarise,
} from './round.ts';

/** A dropped connection would cost a player a half-solved board, so they are waited for longer. */
const EXTRA_GRACE_MS = 10_000;

/** Everyone plays the same puzzle, each on their own board. */
export class Race implements Round {
  readonly deadline: number | undefined;
  readonly #context: RoundContext;
  readonly #opening: Session<AnyView>;
  /** Only those who have moved have a board. */
  readonly #boards = new Map<number, Session<AnyView>>();
  readonly #finishedAt = new Map<number, number>();
  /** Those who joined after the first move. They take part only once they move. */
  readonly #latecomers = new Set<number>();
  readonly #participants = new Set<number>();
  /** Connected players who have not finished. */
  readonly #awaited = new Set<number>();
  /** Disconnected players who have not finished, and until when each is waited for. */
  readonly #awaitedUntil = new Map<number, number>();
  #solved = 0;
  #isTimeUp = false;

  constructor(context: RoundContext, at: number) {
    this.#context = context;
    this.#opening = newSession(context);
    this.deadline = context.config.seconds && context.config.seconds * 1000;
    for (const seat of context.seats.all()) this.presenceChanged(seat, at);
  }

  /** When the round ends, if only disconnected players are still awaited. */
  get wakeAt(): number | undefined {
    if (this.#finishedAt.size === 0 || this.#awaited.size > 0) return undefined;
    let latest = 0;
    for (const until of this.#awaitedUntil.values()) latest = Math.max(latest, until);
    return latest;
  }

  isOver(at: number): boolean {
    // Players may put their phones away during a pause.
    if (this.#context.stopwatch.paused && this.#awaitedUntil.size > 0) return false;
    return this.#isTimeUp || (this.wakeAt ?? Infinity) <= at;
  }

  play(by: number, { move }: Move, at: number): Outcome {
    const { seats, stopwatch, markChanged } = this.#context;
    const seat = seats.get(by);
    if (by === HOST || !seat) return HOST_DOES_NOT_PLAY;
    if (stopwatch.paused) return PAUSED;
    const board = this.#boards.get(by) ?? this.#opening.retry();
    const played = board.play(move);
    if (!played.ok) return played;
    this.#boards.set(by, board);
    if (board.status !== 'playing') this.#finishedAt.set(by, stopwatch.read(at));
    if (board.status === 'won') this.#solved++;
    this.presenceChanged(seat, at);
    markChanged(by);
    return played;
  }

  tick(at: number): void {
    this.#isTimeUp = this.#context.stopwatch.read(at) >= (this.deadline ?? Infinity);
  }

  joined(seat: Seat, at: number): void {
    if (this.#boards.size > 0) this.#latecomers.add(seat.number);
    this.presenceChanged(seat, at);
  }

  presenceChanged({ number, absentFrom }: Seat, at: number): void {
    const hasMoved = this.#boards.has(number);
    const isExpected = hasMoved || !this.#latecomers.has(number);
    this.#stopWaitingFor(number);
    if (hasMoved || (isExpected && absentFrom === undefined)) this.#participants.add(number);
    if (this.#finishedAt.has(number)) return;
    if (this.#context.rules < 2 || (isExpected && absentFrom === undefined)) this.#awaited.add(number);
    else if (isExpected && absentFrom !== undefined) {
      this.#awaitedUntil.set(number, absentFrom + (hasMoved && absentFrom > at ? EXTRA_GRACE_MS : 0));
    }
  }

  vacated({ number }: Seat, reason: 'left' | 'removed'): void {
    if (reason === 'removed') {
      if (this.#board(number).status === 'won') this.#solved--;
      this.#boards.delete(number);
      this.#finishedAt.delete(number);
    }
    this.#stopWaitingFor(number);
  }

  shared() {
    const { view, status } = this.#opening;
    const tally = { finished: this.#finishedAt.size, solved: this.#solved };
    return { view, status, tally, participants: this.#participants.size };
  }

  own(seat: number) {
    const { view, status } = this.#board(seat);
    return { view, status };
  }

  row(seat: number) {
    const { view, status, moves } = this.#board(seat);
    const progress = progressOf(this.#context.config.game, view, this.#opening.view);
    return { race: { status, moves: moves.length, cost: costOf(this.#context, view), progress } };
  }

  finish(at: number): RoundResult {
    const context = this.#context;
    const duration = Math.min(context.stopwatch.read(at), this.deadline ?? Infinity);
    const boards = [...this.#participants].map((seat) => ({
      seat,
      ...summarise(context, this.#board(seat)),
      ms: this.#finishedAt.get(seat) ?? duration,
    }));
    // An adversary may end on a different secret for each player. Any of them fits a board with no guess.
    const hasGuessed = ({ moves }: BoardSummary) => moves.some((move) => move !== GIVE_UP);
    const secrets = new Set(boards.filter(hasGuessed).map(({ secret }) => secret));
    const [secret = this.#opening.secret ?? null] = secrets;
    const players = resultsOf(boards.map((board) => (hasGuessed(board) ? board : { ...board, secret })));
    return { answer: secrets.size > 1 ? null : secret, players, prizes: [] };
  }

  #stopWaitingFor(seat: number): void {
    this.#awaited.delete(seat);
    this.#awaitedUntil.delete(seat);
    if (!this.#boards.has(seat)) this.#participants.delete(seat);
  }

  #board(seat: number): Session<AnyView> {
    return this.#boards.get(seat) ?? this.#opening;
  }
}
