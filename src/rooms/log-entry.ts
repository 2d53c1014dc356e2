import type { Puzzle } from '../core/game.ts';
import type { RoomConfig } from './config.ts';
import type { Action } from './protocol.ts';

// Entries are stored, so their fields never change. `token` is always a token's hash.

/**
 * Format 2 added the entries `leave`, `transfer`, `allow-name` and `false-claim`, and `rules` in a start.
 * Format 3 added `next`, `finish`, `auto-advance`, `team`, `shuffle-teams` and `interval`, and `more` in a start.
 * Format 4 added `hint`, self-paced Bingo, and `hints` and `deviceVoice` in a plan.
 */
export const LOG_FORMAT = 4;

/**
 * The version of the rules that new rounds are played by. A stored round replays by its own version.
 * In 2, a race does not wait for absent players, and a card dealt during a game counts only later calls.
 */
export const ROOM_RULES = 2;

export interface OpenEntry {
  readonly do: 'open';
  readonly at: number;
  readonly format: number;
  readonly token: string;
  readonly plan: RoomConfig;
}

export interface JoinEvent {
  readonly do: 'join';
  readonly token: string;
  readonly name: string;
  readonly cards?: number | undefined;
}

/** Gives a seat to another device. The old token stops working. */
interface TransferEvent {
  readonly do: 'transfer';
  readonly seat: number;
  readonly token: string;
}

/** Seats that `left` are absent at once, and those that `dropped` after a grace period. Both are kept. */
export interface PresenceEvent {
  readonly do: 'presence';
  readonly here: readonly number[];
  readonly dropped: readonly number[];
  readonly left: readonly number[];
}

/** What a seat did. A start holds its puzzle, so that a replay never deals. */
export type SeatEvent = { readonly by: number; readonly id: string } & (
  | Exclude<Action, { do: 'start' | 'change' }>
  | {
      readonly do: 'start';
      readonly round: number;
      readonly puzzle: Puzzle;
      readonly rules?: number;
      /** Paced: the puzzles after the first. */
      readonly more?: readonly Puzzle[];
    }
  | { readonly do: 'change'; readonly plan: RoomConfig }
  | { readonly do: 'false-claim'; readonly round: number }
);

export type RoomEvent = JoinEvent | TransferEvent | PresenceEvent | SeatEvent | { readonly do: 'tick' };

/** One entry of a room's log. The log holds only events that the rules accepted. */
export type LogEntry = OpenEntry | (RoomEvent & { readonly at: number });
