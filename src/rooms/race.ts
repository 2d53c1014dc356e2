import type { Outcome } from '../core/result.ts';
import type { GameId } from '../games/catalogue.ts';
import type { ViewOf } from '../games/games.ts';
import { HOST, type Move } from './protocol.ts';
import { costOf, HOST_WATCHES, PAUSED, type Round, type Stage, sessionOn } from './round.ts';
import type { Seat } from './seats.ts';

const hidden = ({ letters }: ViewOf<'hangman'>) => letters.filter((letter) => letter === null).length;

/** How near a board is to being solved, from 0 to 1. */
const PROGRESS: { readonly [Id in GameId]: (view: ViewOf<Id>, opening: ViewOf<Id>) => number } = {
  hangman: (view, opening) => 1 - hidden(view) / hidden(opening),
  bulls: ({ guesses, length }) => Math.max(0, ...guesses.map(({ bulls }) => bulls)) / length,
  ghosts: ({ found, ghosts }) => found / ghosts,
  bingo: ({ prize, prizes }) => prize / prizes.length,
};

function progressOf<Id extends GameId>(game: Id, view: ViewOf<Id>, opening: ViewOf<Id>): number {
  return Math.round(PROGRESS[game](view, opening) * 100) / 100;
}

/** Everyone plays the same puzzle, each on a board of their own. */
export class Race implements Round {
  readonly #stage: Stage;
  readonly #opening: ReturnType<typeof sessionOn>;
  /** Only those who have moved have a board. */
  readonly #boards = new Map<number, ReturnType<typeof sessionOn>>();
  readonly #finishedAt = new Map<number, number>();
  #solved = 0;
  #timeUp = false;
  readonly deadline: number | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#opening = sessionOn(stage);
    this.deadline = stage.plan.seconds && stage.plan.seconds * 1000;
  }

  /** An absent player is waited for, because a dropped phone must not cost anyone the round. */
  get over(): boolean {
    const finished = this.#finishedAt.size;
    return this.#timeUp || (finished > 0 && finished === this.#stage.seats.size);
  }

  play(by: number, { move }: Move, at: number): Outcome {
    if (by === HOST) return HOST_WATCHES;
    if (this.#stage.watch.paused) return PAUSED;
    const board = this.#boards.get(by) ?? this.#opening.retry();
    const played = board.play(move);
    if (!played.ok) return played;
    this.#boards.set(by, board);
    if (board.status !== 'playing') this.#finishedAt.set(by, this.#stage.watch.read(at));
    if (board.status === 'won') this.#solved++;
    return played;
  }

  tick(): void {
    this.#timeUp = true;
  }

  removed({ number }: Seat): void {
    if (this.#board(number).status === 'won') this.#solved--;
    this.#boards.delete(number);
    this.#finishedAt.delete(number);
  }

  shared() {
    const tally = { finished: this.#finishedAt.size, solved: this.#solved };
    return { view: this.#opening.view, status: this.#opening.status, tally };
  }

  own(seat: number) {
    const { view, status } = this.#board(seat);
    return { view, status };
  }

  row(seat: number) {
    const { view, status, moves } = this.#board(seat);
    const progress = progressOf(this.#stage.plan.game, view, this.#opening.view);
    return { race: { status, moves: moves.length, cost: costOf(this.#stage, view), progress } };
  }

  finishes(at: number) {
    const whole = Math.min(this.#stage.watch.read(at), this.deadline ?? Infinity);
    return (seat: number) => {
      const { view, status } = this.#board(seat);
      const ms = this.#finishedAt.get(seat) ?? whole;
      return { solved: status === 'won', cost: costOf(this.#stage, view), ms };
    };
  }

  #board(seat: number) {
    return this.#boards.get(seat) ?? this.#opening;
  }
}
