import type { Puzzle } from '../core/game.ts';
import type { RoomConfig } from './config.ts';
import { MODE_RULES } from './modes/mode-rules.ts';
import type { Round, RoundContext } from './modes/round.ts';
import type { Phase, Score } from './protocol.ts';
import { type PastRound, rankPlayers } from './scores.ts';
import { Stopwatch } from './stopwatch.ts';

interface Scores {
  readonly round: ReadonlyMap<number, Score>;
  readonly total: ReadonlyMap<number, Score>;
}

type RoomContext = Pick<RoundContext, 'seats' | 'markChanged'>;

/** The rounds played with one config. After its last round, a match starts again with new totals. */
export class Match {
  config: RoomConfig;
  /** How many puzzles have been dealt from the config. */
  dealt = 0;
  current: { readonly context: RoundContext; readonly round: Round } | undefined;
  /** Set once the current round has ended. */
  ended: PastRound | undefined;
  readonly #room: RoomContext;
  #counted: PastRound[] = [];
  #scores: Scores | undefined;

  constructor(config: RoomConfig, room: RoomContext) {
    this.config = config;
    this.#room = room;
  }

  get phase(): Phase {
    if (!this.current) return 'lobby';
    if (this.ended) return 'ended';
    return this.current.context.stopwatch.paused ? 'paused' : 'playing';
  }

  get running(): Match['current'] {
    return this.ended ? undefined : this.current;
  }

  /** When the round next needs a tick. */
  get due(): number | undefined {
    if (!this.running || this.phase === 'paused') return undefined;
    const { deadline, wakeAt } = this.running.round;
    return deadline === undefined
      ? wakeAt
      : Math.min(this.running.context.stopwatch.reaches(deadline), wakeAt ?? Infinity);
  }

  get scores(): Scores {
    const rank = (rounds: readonly PastRound[]) =>
      rankPlayers(rounds, rounds.length > 0 ? this.#room.seats.everyPlayer() : []);
    this.#scores ??= { round: rank(this.ended ? [this.ended] : []), total: rank(this.#counted) };
    return this.#scores;
  }

  start(puzzle: Puzzle, rules: number, at: number): void {
    const { config } = this;
    if (this.#counted.length === config.rounds) this.#counted = [];
    const place = this.#counted.length + 1;
    const context = { ...this.#room, config, puzzle, rules, place, stopwatch: new Stopwatch(at) };
    this.current = { context, round: new MODE_RULES[config.mode].Round(context, at) };
    this.ended = undefined;
    this.dealt++;
    this.#scores = undefined;
  }

  end(at: number): PastRound | undefined {
    if (!this.running) return undefined;
    const { game, mode } = this.config;
    this.ended = { game, mode, ...this.running.round.finish(at) };
    this.#counted.push(this.ended);
    this.#scores = undefined;
    return this.ended;
  }

  /** Call it after a seat is removed. It tells whether the other players' ranks may have changed. */
  dropScoresOf(seat: number): boolean {
    const wasRanked = this.#counted.some(({ players }) => players.has(seat));
    if (wasRanked) this.#scores = undefined;
    return wasRanked;
  }
}
