import type { Puzzle } from '../core/game.ts';
import { type Outcome, refuse } from '../core/result.ts';
import { Session } from '../core/session.ts';
import { GAMES } from '../games/games.ts';
import type { Move, PlayerRow, RoomState, SeatState } from './protocol.ts';
import type { Seat, Seats } from './seats.ts';
import type { RoomConfig } from './setup.ts';
import type { Stopwatch } from './stopwatch.ts';

export const PAUSED = refuse('paused', 'The host has paused the game.');
export const HOST_WATCHES = refuse('not-a-player', 'The host does not play. Join the room to take part.');

/** What a round is played with. */
export interface Stage {
  readonly plan: RoomConfig;
  readonly puzzle: Puzzle;
  readonly seats: Seats;
  readonly watch: Stopwatch;
  /** The round's place in its match, from 1. */
  readonly place: number;
}

/** How one player's round came out. */
export interface Finish {
  readonly solved: boolean;
  readonly cost: number;
  readonly ms: number;
  /** What a hall's player won. */
  readonly prizes?: readonly string[];
}

/** One way to play. A refusal changes nothing. */
export interface Round {
  readonly over: boolean;
  /** What the stopwatch shows when the clock on the screens runs out. */
  readonly deadline: number | undefined;
  /** When to `tick` even if no clock runs out. */
  readonly wakeAt?: number | undefined;
  play(by: number, move: Move, at: number): Outcome;
  tick(at: number): void;
  joined?(seat: Seat, at: number): void;
  removed?(seat: Seat, at: number): void;
  skip?(at: number): void;
  pace?(seconds: number | undefined, at: number): void;
  shared(): Pick<RoomState, 'view' | 'status'> & Partial<Pick<RoomState, 'turn' | 'tally'>>;
  holders?(): Record<number, string>;
  own?(seat: number): Partial<Pick<SeatState, 'view' | 'status' | 'cards'>>;
  row?(seat: number): Partial<Pick<PlayerRow, 'race' | 'cards'>>;
  finishes(at: number): (seat: number) => Finish;
}

type AnyView = NonNullable<RoomState['view']>;

export function sessionOn({ plan, puzzle }: Stage): Session<AnyView> {
  return new Session<AnyView>(GAMES[plan.game], puzzle);
}

export function costOf({ plan }: Stage, view: AnyView): number {
  const game: { cost(view: AnyView): number } = GAMES[plan.game];
  return game.cost(view);
}
