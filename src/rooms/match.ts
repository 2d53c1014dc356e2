import type { Puzzle } from '../core/game.ts';
import { deckOf, type RoomConfig } from './config.ts';
import { MatchTotals } from './match-totals.ts';
import { MODE_RULES } from './modes/mode-rules.ts';
import type { Round, RoundContext } from './modes/round.ts';
import type { Phase, Score, TeamScore } from './protocol.ts';
import { type PastRound, rankRound } from './scores.ts';
import { Stopwatch } from './stopwatch.ts';

interface Scores {
  readonly round: ReadonlyMap<number, Score>;
  readonly total: ReadonlyMap<number, Score>;
  readonly lastRank: number;
  readonly teams: readonly TeamScore[];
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
  #totals = new MatchTotals();
  #scores: Scores | undefined;
  #isFinishedEarly = false;
  /** When the wait for the next round began. */
  #waitingSince = 0;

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

  get isOver(): boolean {
    return this.ended !== undefined && (this.#isFinishedEarly || this.#totals.rounds === this.config.rounds);
  }

  /** When the next round starts by itself. It does not repeat a word, or go on in an empty room. */
  get advanceAt(): number | undefined {
    const { config, ended } = this;
    const goesOn = ended?.players.size && !this.isOver && deckOf(config, this.dealt)?.left !== 0;
    return goesOn && config.autoAdvance ? this.#waitingSince + config.autoAdvance * 1000 : undefined;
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
    if (this.#scores) return this.#scores;
    const seats = this.#room.seats.everyPlayer();
    const total = this.#totals.rankPlayers(seats);
    this.#scores = {
      round: this.ended ? rankRound(this.ended, seats) : new Map(),
      total,
      lastRank: [...total.values()].at(-1)?.rank ?? 0,
      teams: this.#totals.rankTeams(this.config.teams ?? 0),
    };
    return this.#scores;
  }

  start(puzzle: Puzzle, more: readonly Puzzle[], rules: number, at: number): void {
    const { config, dealt } = this;
    if (this.isOver) this.#totals = new MatchTotals();
    this.#isFinishedEarly = false;
    const puzzles = [puzzle, ...more];
    const place = this.#totals.rounds + 1;
    const context = {
      ...this.#room,
      config,
      puzzle,
      puzzles,
      dealt,
      rules,
      place,
      stopwatch: new Stopwatch(at),
    };
    this.current = { context, round: new MODE_RULES[config.mode].Round(context, at) };
    this.ended = undefined;
    this.dealt += puzzles.length;
    this.#scores = undefined;
  }

  end(at: number): PastRound | undefined {
    if (!this.running) return undefined;
    const { game, mode } = this.config;
    const seats = this.#room.seats.everyPlayer();
    const teams = this.config.teams ? new Map(seats.map(({ number, team }) => [number, team])) : undefined;
    this.ended = { game, mode, teams, ...this.running.round.finish(at) };
    this.#waitingSince = at;
    this.#totals.add(this.ended, seats);
    this.#scores = undefined;
    return this.ended;
  }

  /** Makes the round that has ended the match's last. */
  finish(): void {
    this.#isFinishedEarly = true;
  }

  setAutoAdvance(seconds: number | undefined, at: number): void {
    this.config = { ...this.config, autoAdvance: seconds };
    this.#waitingSince = at;
  }

  /** Call it after a seat is removed. It tells whether the other players' ranks may have changed. */
  dropScoresOf(seat: number): boolean {
    const wasRanked = this.#totals.remove(seat);
    if (wasRanked) this.#scores = undefined;
    return wasRanked;
  }
}
