import type { Puzzle } from '../core/game.ts';
import { GAMES } from '../games/games.ts';
import { Hall } from './hall.ts';
import type { Mode, Phase, Score } from './protocol.ts';
import { Race } from './race.ts';
import type { Round, Stage } from './round.ts';
import { type PastRound, ranked } from './scores.ts';
import type { Seats } from './seats.ts';
import type { RoomConfig } from './setup.ts';
import { Stopwatch } from './stopwatch.ts';
import { Turns } from './turns.ts';

const ROUNDS: Readonly<Record<Mode, new (stage: Stage, at: number) => Round>> = {
  race: Race,
  turns: Turns,
  hall: Hall,
};

interface Scores {
  readonly round: ReadonlyMap<number, Score>;
  readonly total: ReadonlyMap<number, Score>;
}

/** The rounds played on one plan. After its last round, a match starts again from the first. */
export class Match {
  plan: RoomConfig;
  /** How many puzzles the plan has dealt. */
  dealt = 0;
  current: { readonly stage: Stage; readonly round: Round } | undefined;
  /** Set from the end of the current round. */
  ended: PastRound | undefined;
  readonly #seats: Seats;
  #counted: PastRound[] = [];
  #scores: Scores | undefined;

  constructor(plan: RoomConfig, seats: Seats) {
    this.plan = plan;
    this.#seats = seats;
  }

  get phase(): Phase {
    if (!this.current) return 'lobby';
    if (this.ended) return 'ended';
    return this.current.stage.watch.paused ? 'paused' : 'playing';
  }

  get running(): Match['current'] {
    return this.ended ? undefined : this.current;
  }

  /** When the round next moves by itself. */
  get due(): number | undefined {
    if (!this.running || this.phase === 'paused') return undefined;
    const { deadline, wakeAt } = this.running.round;
    return deadline === undefined
      ? wakeAt
      : Math.min(this.running.stage.watch.reaches(deadline), wakeAt ?? Infinity);
  }

  get scores(): Scores {
    const rank = (rounds: readonly PastRound[]) => {
      const seats = rounds.length > 0 ? this.#seats.all().map(({ number }) => number) : [];
      const played = seats.filter((seat) => rounds.some(({ finishes }) => finishes.has(seat)));
      return ranked(rounds, played);
    };
    this.#scores ??= { round: rank(this.ended ? [this.ended] : []), total: rank(this.#counted) };
    return this.#scores;
  }

  start(puzzle: Puzzle, at: number): void {
    if (this.#counted.length === this.plan.rounds) this.#counted = [];
    const place = this.#counted.length + 1;
    const stage = { plan: this.plan, puzzle, seats: this.#seats, watch: new Stopwatch(at), place };
    this.current = { stage, round: new ROUNDS[this.plan.mode](stage, at) };
    this.ended = undefined;
    this.dealt++;
    this.rankAgain();
  }

  end(at: number): PastRound | undefined {
    if (!this.running) return undefined;
    const { game, mode } = this.plan;
    const { stage, round } = this.running;
    const rules: { answer?(puzzle: Puzzle): string } = GAMES[game];
    const finishOf = round.finishes(at);
    const finishes = new Map(this.#seats.all().map(({ number }) => [number, finishOf(number)]));
    this.ended = { game, mode, answer: rules.answer?.(stage.puzzle), finishes };
    this.#counted.push(this.ended);
    this.rankAgain();
    return this.ended;
  }

  rankAgain(): void {
    this.#scores = undefined;
  }
}
