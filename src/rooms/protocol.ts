import type { Status } from '../core/game.ts';
import type { Outcome, Result } from '../core/result.ts';
import type { Card } from '../games/bingo/card.ts';
import type { GameId } from '../games/catalogue.ts';
import type { OptionsOf, ViewOf } from '../games/games.ts';
import type { PackOptions } from '../games/with-pack.ts';
import type { Patch } from './patch.ts';

// What client and server say to each other. It holds no rules, so that a phone loads little.

export const PROTOCOL = 1;
export const MODES = ['race', 'turns', 'hall'] as const;
export type Mode = (typeof MODES)[number];
export type Phase = 'lobby' | 'playing' | 'paused' | 'ended';

/** Players' seats are numbered from 1. */
export const HOST = 0;
export const MAX_NAME_LENGTH = 30;
export const MAX_PLAYER_CARDS = 6;
export const MAX_PAPER_CARDS = 10_000;
export const MAX_ROUNDS = 200;
export const MAX_SECONDS = 3600;
export const MAX_MESSAGE_BYTES = 1_000_000;

/** Refusals that pass by themselves. The client waits and asks again. */
export const RETRYABLE_ERRORS: readonly string[] = ['slow-down', 'unavailable'];

export interface Setup<Id extends GameId = GameId> {
  readonly game: Id;
  /** `hall` for bingo and `race` for the others, unless given. */
  readonly mode?: Mode | undefined;
  readonly options?: (OptionsOf<Id> & PackOptions & { readonly seed?: string | undefined }) | undefined;
  /** How many rounds make a match. Without it, totals run on. */
  readonly rounds?: number | undefined;
  /** The time for a race's round, for a turn, or between a hall's calls. */
  readonly seconds?: number | undefined;
  /** Hall: the cards that each player gets, and the most that one may ask for. */
  readonly cards?: number | undefined;
  /** Hall: cards 1 to `paper` of the series are printed, and no phone gets them. */
  readonly paper?: number | undefined;
}

/** For one round or a whole match. Only solved rounds add to `cost` (misses or moves) and `ms`. */
export interface Score {
  readonly rank: number;
  readonly solved: number;
  readonly cost: number;
  readonly ms: number;
}

export interface Named {
  readonly seat: number;
  readonly name: string;
}

export interface HallState {
  /** The ID of the series' first card, once it is known. */
  readonly series: string | null;
  readonly paper: number;
  readonly mostCards: number;
  /** Who holds each winning card, by its number. Paper cards are not listed. */
  readonly holders: Readonly<Record<number, string>>;
}

/** What everyone in a room may know. */
export interface RoomState<Id extends GameId = GameId> {
  readonly code: string;
  readonly game: Id;
  readonly mode: Mode;
  readonly phase: Phase;
  /** How many rounds the room has started, over all its games. */
  readonly round: number;
  /** The place in the match: round 0 is the lobby. */
  readonly match: { readonly round: number; readonly rounds: number | null };
  readonly seconds: number | null;
  /** `due` is a time on the server's clock, and `left` the milliseconds that a pause holds. */
  readonly clock: { readonly due: number } | { readonly left: number } | null;
  readonly locked: boolean;
  readonly players: number;
  /** The shared board. In a race, the puzzle as it starts. */
  readonly view: ViewOf<Id> | null;
  readonly status: Status | null;
  /** Null until the round has ended for everyone. */
  readonly answer: string | null;
  readonly turn: Named | null;
  /** Race: how many players are done, and how many of them solved it. */
  readonly tally: { readonly finished: number; readonly solved: number } | null;
  readonly hall: HallState | null;
  /** The best ten of the round that has ended, and of the match. */
  readonly leaders: { readonly round: (Named & Score)[]; readonly total: (Named & Score)[] };
}

interface Scored extends Named {
  /** In the round that has ended. */
  readonly score: Score | null;
  readonly total: Score | null;
}

/** What one player alone is sent. */
export interface SeatState<Id extends GameId = GameId> extends Scored {
  /** Race: this player's own board. */
  readonly view: ViewOf<Id> | null;
  readonly status: Status | null;
  readonly cards: readonly Card[];
  /** How many cards the next deal will give. */
  readonly wantedCards: number;
}

/** A line of the host's list. It holds counts and never a guess, so it can be projected. */
export interface PlayerRow extends Scored {
  readonly here: boolean;
  /** Race: how far this player has come. `progress` runs from 0 to 1. */
  readonly race: {
    readonly status: Status;
    readonly moves: number;
    readonly cost: number;
    readonly progress: number;
  } | null;
  /** Hall: the numbers of this player's cards. */
  readonly cards: readonly number[];
}

/** The first message on each connection. Clients make their own tokens, so a repeat takes the same seat. */
export type Hello = { readonly protocol: number; readonly token: string } & (
  | { readonly as: 'host'; readonly setup: unknown; readonly key?: string | undefined }
  | {
      readonly as: 'player';
      readonly code: string;
      readonly name: string;
      readonly cards?: number | undefined;
    }
  | { readonly as: 'returning'; readonly code: string; readonly host: boolean }
);

export interface Welcome {
  readonly now: number;
  /** For the host: where phones can reach this server. Empty if it listens only on its own computer. */
  readonly addresses: readonly string[];
}

/** A move names what it was made for, so that one held up on its way is refused as too late. */
export interface Move {
  readonly do: 'move';
  readonly round: number;
  readonly move: string;
  readonly prize?: number | undefined;
  /** How many calls came before it. */
  readonly calls?: number | undefined;
}

export type Action =
  | Move
  | { readonly do: 'cards'; readonly cards: number }
  | { readonly do: 'start'; readonly round: number }
  | { readonly do: 'pause' | 'resume' | 'end' | 'skip'; readonly round: number }
  | { readonly do: 'pace'; readonly seconds: number | null }
  | { readonly do: 'lock'; readonly locked: boolean }
  | { readonly do: 'remove'; readonly seat: number }
  | { readonly do: 'rename'; readonly seat: number; readonly name: string }
  | { readonly do: 'change'; readonly setup: unknown };

export const RESULT_TABLES = ['players', 'words'] as const;
export type ResultTable = (typeof RESULT_TABLES)[number];

export type Request =
  | (Action & { readonly id: string })
  | { readonly do: 'results'; readonly table: ResultTable }
  | { readonly do: 'delete' };

export interface Update {
  /** Starts afresh. It comes first on each connection. */
  readonly room?: RoomState;
  readonly patch?: Patch;
  readonly seat?: SeatState;
  /** For the host: everyone, or only the rows that changed. */
  readonly roster?: readonly PlayerRow[];
  readonly rows?: readonly PlayerRow[];
  readonly removed?: readonly number[];
}

export interface ClientEvents {
  hello(hello: Hello, reply: (result: Result<Welcome>) => void): void;
  ask(request: Request, reply: (result: Outcome | Result<string>) => void): void;
}

export interface ServerEvents {
  update(update: Update, received?: () => void): void;
  /** The seat or the room is gone for good. */
  closed(reason: { readonly code: string; readonly message: string }): void;
}
