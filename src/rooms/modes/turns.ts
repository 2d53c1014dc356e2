import { readCommand } from '../../core/command.ts';
import { type Outcome, refuse } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { msg } from '../../i18n/messages.ts';
import { HOST, type Move } from '../protocol.ts';
import { isConnected, type Seat } from '../seats.ts';
import { secretTraits } from './race-measures.ts';
import {
  type AnyView,
  costOf,
  finalStatus,
  HOST_DOES_NOT_PLAY,
  newSession,
  PAUSED,
  type Round,
  type RoundContext,
  type RoundResult,
} from './round.ts';

/** One board, and a move each in the order of the seats. */
export class Turns implements Round {
  readonly #context: RoundContext;
  readonly #board: Session<AnyView>;
  readonly #movesOf = new Map<number, string[]>();
  /** Those who joined after the first move. They take part only once they move. */
  readonly #latecomers = new Set<number>();
  #holder: Seat | undefined;
  #heldSince = 0;

  constructor(context: RoundContext, at: number) {
    this.#context = context;
    this.#board = newSession(context);
    // Each round is opened by the next player.
    const opener = context.seats.all()[(context.place - 1) % context.seats.size];
    this.#passTurn((opener?.number ?? 0) - 1, at);
  }

  /** The turn's clock stops while nobody is connected. */
  get deadline(): number | undefined {
    const { seconds } = this.#context.config;
    return seconds && this.#isAnyoneConnected() ? this.#heldSince + seconds * 1000 : undefined;
  }

  get wakeAt(): number | undefined {
    const absentFrom = this.#holder?.absentFrom;
    return absentFrom !== undefined && this.#isAnyoneConnected() ? absentFrom : undefined;
  }

  isOver(): boolean {
    return this.#board.status !== 'playing';
  }

  play(by: number, { move }: Move, at: number): Outcome {
    if (by === HOST) return HOST_DOES_NOT_PLAY;
    if (this.#context.stopwatch.paused) return PAUSED;
    if (by !== this.#holder?.number) {
      return refuse('not-your-turn', msg("It is {name}'s turn.", { name: this.#holder?.name ?? '' }));
    }
    if (readCommand(move.trim())?.name === 'giveup') {
      return refuse('not-host', msg('The board is shared, so only the host can end the round.'));
    }
    const played = this.#board.play(move);
    if (!played.ok) return played;
    this.#movesOf.set(by, [...(this.#movesOf.get(by) ?? []), ...this.#board.moves.slice(-1)]);
    this.skip(at);
    return played;
  }

  tick(at: number): void {
    this.skip(at);
  }

  skip(at: number): void {
    this.#passTurn(this.#holder?.number ?? 0, at);
  }

  joined(seat: Seat, at: number): void {
    if (this.#movesOf.size > 0) this.#latecomers.add(seat.number);
    if (!this.#holder) this.skip(at);
  }

  vacated(seat: Seat, _reason: string, at: number): void {
    if (seat === this.#holder) this.skip(at);
  }

  shared() {
    const { view, status } = this.#board;
    return {
      view,
      status,
      turn: this.#holder ? { seat: this.#holder.number, name: this.#holder.name } : null,
    };
  }

  /** Those who took part win or lose together. */
  finish(at: number): RoundResult {
    const { view, status, secret = null } = this.#board;
    const { seats, stopwatch } = this.#context;
    const result = {
      secret,
      ...secretTraits(view, status),
      status: finalStatus(status),
      cost: costOf(this.#context, view),
      ms: stopwatch.read(at),
    };
    const present = seats.all().filter((seat) => isConnected(seat) && !this.#latecomers.has(seat.number));
    const participants = [...this.#movesOf.keys(), ...present.map(({ number }) => number)];
    const players = participants.map(
      (seat) => [seat, { ...result, moves: this.#movesOf.get(seat) ?? [] }] as const,
    );
    return { answer: secret, players: new Map(players), prizes: [] };
  }

  #isAnyoneConnected(): boolean {
    return this.#context.seats.all().some(isConnected);
  }

  #passTurn(from: number, at: number): void {
    const all = this.#context.seats.all();
    const present = all.filter(({ absentFrom = Infinity }) => absentFrom > at);
    const choices = present.length > 0 ? present : all;
    this.#holder = choices.find(({ number }) => number > from) ?? choices[0];
    this.#heldSince = this.#context.stopwatch.read(at);
  }
}
