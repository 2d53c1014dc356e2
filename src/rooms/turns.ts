import { readCommand } from '../core/command.ts';
import { type Outcome, refuse } from '../core/result.ts';
import { HOST, type Move } from './protocol.ts';
import { costOf, HOST_WATCHES, PAUSED, type Round, type Stage, sessionOn } from './round.ts';
import type { Seat } from './seats.ts';

const isPresent = (seat: Seat, at: number) => seat.absentFrom === undefined || seat.absentFrom > at;

/** One board, and a move each in the order of the seats. */
export class Turns implements Round {
  readonly #stage: Stage;
  readonly #board: ReturnType<typeof sessionOn>;
  #holder: Seat | undefined;
  #heldSince = 0;

  constructor(stage: Stage, at: number) {
    this.#stage = stage;
    this.#board = sessionOn(stage);
    // Each round is opened by the next player.
    const opener = stage.seats.all()[(stage.place - 1) % stage.seats.size];
    this.#passOn((opener?.number ?? 0) - 1, at);
  }

  get over(): boolean {
    return this.#board.status !== 'playing';
  }

  /** The turn's clock stands still in a room that everyone has left. */
  get deadline(): number | undefined {
    const { seconds } = this.#stage.plan;
    return seconds && this.#anyoneHere() ? this.#heldSince + seconds * 1000 : undefined;
  }

  get wakeAt(): number | undefined {
    const absentFrom = this.#holder?.absentFrom;
    return absentFrom !== undefined && this.#anyoneHere() ? absentFrom : undefined;
  }

  play(by: number, { move }: Move, at: number): Outcome {
    if (by === HOST) return HOST_WATCHES;
    if (this.#stage.watch.paused) return PAUSED;
    if (by !== this.#holder?.number) return refuse('not-your-turn', `It is ${this.#holder?.name}'s turn.`);
    if (readCommand(move.trim())?.name === 'giveup') {
      return refuse('not-host', 'The board is shared, so only the host can end the round.');
    }
    const played = this.#board.play(move);
    if (played.ok) this.skip(at);
    return played;
  }

  tick(at: number): void {
    this.skip(at);
  }

  skip(at: number): void {
    this.#passOn(this.#holder?.number ?? 0, at);
  }

  joined(_: Seat, at: number): void {
    if (!this.#holder) this.skip(at);
  }

  removed(seat: Seat, at: number): void {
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

  /** Everyone wins or loses together. */
  finishes(at: number) {
    const { view, status } = this.#board;
    const finish = {
      solved: status === 'won',
      cost: costOf(this.#stage, view),
      ms: this.#stage.watch.read(at),
    };
    return () => finish;
  }

  #anyoneHere(): boolean {
    return this.#stage.seats.all().some(({ absentFrom }) => absentFrom === undefined);
  }

  #passOn(from: number, at: number): void {
    const all = this.#stage.seats.all();
    const present = all.filter((seat) => isPresent(seat, at));
    const choices = present.length > 0 ? present : all;
    this.#holder = choices.find(({ number }) => number > from) ?? choices[0];
    this.#heldSince = this.#stage.watch.read(at);
  }
}
