import type { Puzzle } from '../core/game.ts';
import type { Action } from './protocol.ts';
import type { RoomConfig } from './setup.ts';

// Entries are stored, so their fields are kept for good. `token` is always a token's hash.

export const LOG_FORMAT = 1;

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

/** Someone who `left` closed the game. Someone who `dropped` lost the connection, and is waited for. */
export interface PresenceEvent {
  readonly do: 'presence';
  readonly here: readonly number[];
  readonly dropped: readonly number[];
  readonly left: readonly number[];
}

/** What a seat did. A start holds its puzzle, so that a replay never deals. */
export type SeatEvent = { readonly by: number; readonly id: string } & (
  | Exclude<Action, { do: 'start' | 'change' }>
  | { readonly do: 'start'; readonly round: number; readonly puzzle: Puzzle }
  | { readonly do: 'change'; readonly plan: RoomConfig }
);

export type RoomEvent = JoinEvent | PresenceEvent | SeatEvent | { readonly do: 'tick' };

/** A line of a room's log. Only what the rules accepted is in it. */
export type LogEntry = OpenEntry | (RoomEvent & { readonly at: number });
