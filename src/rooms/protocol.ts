import type { Status } from '../core/game.ts';
import type { Outcome, Refusal, Result } from '../core/result.ts';
import type { Card } from '../games/bingo/card.ts';
import type { GameId } from '../games/catalogue.ts';
import type { OptionsOf, ViewOf } from '../games/games.ts';
import type { PackOptions } from '../games/with-pack.ts';
import type { Message } from '../i18n/messages.ts';
import type { CallView } from '../play/homework/clue-bingo.ts';
import type { LetterHint } from '../play/homework/hint.ts';
import type { Mode } from './modes/catalogue.ts';
import type { Patch } from './patch.ts';

// The messages between client and server. This file holds no rules, so that a phone loads little.

export const PROTOCOL = 1;
export type { Mode };
export type Phase = 'lobby' | 'playing' | 'paused' | 'ended';

/** Players' seats are numbered from 1. */
export const HOST = 0;
export const MAX_PLAYER_CARDS = 6;
export const MAX_PAPER_CARDS = 10_000;
export const MAX_ROUNDS = 200;
export const MAX_SECONDS = 3600;
export const MAX_MINUTES = 240;
export const MAX_DAYS = 60;
export const DAY_MS = 86_400_000;
/** How long after its due date a room that ran for days is stored, for the host to collect the results. */
export const RESULTS_RETENTION_DAYS = 14;
export const MIN_TEAMS = 2;
export const MAX_TEAMS = 8;
export const MAX_MESSAGE_BYTES = 1_000_000;
export const SEAT_CODE_LENGTH = 6;

/** Transient errors: the client retries these. */
export const RETRYABLE_ERRORS: readonly string[] = ['slow-down', 'unavailable'];

export interface Setup<Id extends GameId = GameId> {
  readonly game: Id;
  /** `hall` for bingo and `race` for the others, unless given. */
  readonly mode?: Mode | undefined;
  readonly options?: (OptionsOf<Id> & PackOptions & { readonly seed?: string | undefined }) | undefined;
  /** How many rounds make a match: by default one for each of `options.words`. Otherwise totals run on. */
  readonly rounds?: number | undefined;
  /** The time for a race's round, for a turn, or between a hall's calls. */
  readonly seconds?: number | undefined;
  /** Hall: the cards that each player gets, and the most that one may ask for. */
  readonly cards?: number | undefined;
  /** Hall: cards 1 to `paper` of the series are printed, and no phone gets them. */
  readonly paper?: number | undefined;
  /** Paced: how long it runs in class. There, `rounds` is how many words each player gets. */
  readonly minutes?: number | undefined;
  /** Paced: how long it runs with the host away. */
  readonly days?: number | undefined;
  /** Race and paced: how many teams the players are dealt into. */
  readonly teams?: number | undefined;
  /** Race and turns: the next round starts this many seconds after one ends. */
  readonly autoAdvance?: number | undefined;
  /** Paced, with words: a player may ask for one letter of each word. */
  readonly hints?: boolean | undefined;
  /** Paced, with `display.listen`: a word without a recording is sent to the phone, for its voice to say. */
  readonly deviceVoice?: boolean | undefined;
  readonly display?: Display | undefined;
}

/** How the host wants the game shown. Everyone in the room is sent it. */
export interface Display {
  readonly title?: string | undefined;
  /** Hangman's drawing. */
  readonly picture?: 'gallows' | 'gentle' | undefined;
  /** With `never`, clues and pictures do not leave the server. */
  readonly clue?: 'always' | 'request' | 'never' | undefined;
  /** The spoken word is the clue. */
  readonly listen?: boolean | undefined;
  /** For early readers. */
  readonly early?: boolean | undefined;
  /** Hall: the game's number in the evening, from 1. */
  readonly number?: number | undefined;
  /** Hall: the colour of this game's cards. */
  readonly colour?: string | undefined;
  /** The id of a picture that the host has added. */
  readonly logo?: string | undefined;
  /** Hall: one for each of the game's prizes. */
  readonly prizes?:
    | readonly { readonly description?: string | undefined; readonly sponsor?: string | undefined }[]
    | undefined;
}

/** A break between games. */
export interface Interval {
  readonly seconds?: number | undefined;
  /** What comes after it, in the host's words. */
  readonly next?: string | undefined;
}

/** `points` is the words solved for each member who took part. `cost` and `ms` are means for a solved word. */
export interface TeamScore {
  readonly team: number;
  readonly rank: number;
  readonly points: number;
  readonly cost: number;
  readonly ms: number;
}

/** How far a player has come in a paced room. */
export interface PacedProgress {
  /** The current word's place in this pass, from 1, and how many the pass has. */
  readonly number: number;
  readonly total: number;
  /** Whether this pass repeats the missed words. */
  readonly isRetry: boolean;
  /** The first tries that are over, and those that were won. */
  readonly done: number;
  readonly found: number;
  readonly isFinished: boolean;
}

/** For one round or a whole match. Only solved rounds add to `cost` (misses or moves) and `ms`. */
export interface Score {
  readonly rank: number;
  readonly solved: number;
  readonly cost: number;
  readonly ms: number;
}

interface Named {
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

/** The different secrets that a set-up holds. */
export interface Deck {
  readonly size: number;
  /** How many have not been dealt. At 0, the next round repeats one. */
  readonly left: number;
  /** Whether the host typed the one secret in. */
  readonly isOwnSecret: boolean;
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
  /** Null where each round's secret is random. */
  readonly deck: Deck | null;
  readonly seconds: number | null;
  /** `due` is a time on the server's clock. During a pause, `left` is the remaining milliseconds. */
  readonly clock: { readonly due: number } | { readonly left: number } | null;
  readonly locked: boolean;
  readonly players: number;
  /** In a race, the players who take part in the round. Otherwise the same as `players`. */
  readonly participants: number;
  /** The shared board. In a race, the puzzle as it starts. */
  readonly view: ViewOf<Id> | null;
  readonly status: Status | null;
  /** Null until the round has ended for everyone, and where the players' secrets differ. */
  readonly answer: string | null;
  readonly turn: Named | null;
  /** Race: how many players are done, and how many of them solved it. */
  readonly tally: { readonly finished: number; readonly solved: number } | null;
  readonly hall: HallState | null;
  /** The best ten of the round that has ended, and of the match. */
  readonly leaders: { readonly round: (Named & Score)[]; readonly total: (Named & Score)[] };
  /** Set once the match is over: the first three ranks, without anyone who solved nothing or came last. */
  readonly podium?: (Named & Score)[];
  /** `scores` covers the match's rounds that have ended, best first. */
  readonly teams?: { readonly count: number; readonly scores: readonly TeamScore[] };
  readonly paced?: {
    readonly words: number;
    readonly minutes: number | null;
    readonly days: number | null;
    readonly hints?: true;
  };
  /** The seconds between rounds. Meanwhile, `clock` runs to the next. */
  readonly autoAdvance?: number;
  readonly display?: Display;
  /** `due` is a time on the server's clock. */
  readonly interval?: { readonly due: number | null; readonly next: string | null };
  /** The id of the answer's recording, once the round has ended. */
  readonly sound?: string;
  /** For the host alone, with `display.listen`: what their device says. It is the answer, so never show it. */
  readonly spoken?: { readonly word: string; readonly lang: string; readonly sound?: string };
}

interface Scored extends Named {
  /** In the round that has ended. */
  readonly score: Score | null;
  readonly total: Score | null;
  /** From 1. */
  readonly team?: number;
  readonly paced?: PacedProgress;
}

/** What one player alone is sent. */
export interface SeatState<Id extends GameId = GameId> extends Scored {
  /** Race: this player's own board. */
  readonly view: ViewOf<Id> | null;
  readonly status: Status | null;
  /** This player's secret, once the round has ended. Paced: once the word is over. */
  readonly answer: string | null;
  /** Paced: the id of the word's recording, once the word is over, or at once with `display.listen`. */
  readonly sound?: string;
  /** Paced, with `deviceVoice`: the word for this device to say. It is the answer, so never show it. */
  readonly spoken?: string;
  /** Paced: this word's hint, once it has been asked for. */
  readonly hint?: LetterHint;
  /** Paced Bingo, in place of `view`: the call, the card, and the words on it that have been found. */
  readonly call?: CallView & { readonly marked: readonly string[] };
  readonly cards: readonly Card[];
  /** How many cards the next deal will give. */
  readonly wantedCards: number;
  /** Hall: set if the cards were dealt during the game. */
  readonly late: {
    /** This many of the first calls do not count for these cards. */
    readonly missedCalls: number;
    /** The index of the first prize that they can still win, if any. */
    readonly prize: number | null;
  } | null;
  /** Hall: this player's latest good claim. `prize` is an index, and `call` completed the card. */
  readonly claim: { readonly prize: number; readonly card: number; readonly call: number } | null;
}

/** A row of the host's list. It holds counts and never a guess, so it can be projected. */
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
  /** Hall: this many of the first calls do not count for those cards, which were dealt later. */
  readonly missedCalls: number;
}

/** The first message on each connection. Clients make their own tokens, so a repeat takes the same seat. */
export type Hello = { readonly protocol: number; readonly token: string } & (
  | { readonly as: 'host'; readonly setup: unknown; readonly key?: string | undefined }
  | {
      readonly as: 'player';
      readonly code: string;
      readonly name: string;
      readonly cards?: number | undefined;
      /** Takes over the seat that has this name. */
      readonly seatCode?: string | undefined;
    }
  | { readonly as: 'returning'; readonly code: string; readonly host: boolean }
);

/** Why a hello was refused. With the code `no-seat`, `reason` may say `removed`, `left` or `moved`. */
export interface EntryRefusal extends Refusal {
  readonly reason?: string | undefined;
}

export interface Welcome {
  readonly now: number;
  /** For the host: where phones can reach this server. Empty if it listens only on its own computer. */
  readonly addresses: readonly string[];
}

/** A move names the round, prize or call that it was made for, so that a delayed move is refused. */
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
  | { readonly do: 'leave' }
  | { readonly do: 'start'; readonly round: number }
  | { readonly do: 'pause' | 'resume' | 'end' | 'skip' | 'next' | 'hint' | 'finish'; readonly round: number }
  | { readonly do: 'pace' | 'auto-advance'; readonly seconds: number | null }
  | { readonly do: 'team'; readonly seat: number; readonly team: number }
  | { readonly do: 'shuffle-teams' }
  | { readonly do: 'interval'; readonly interval: Interval | null }
  | { readonly do: 'lock'; readonly locked: boolean }
  | { readonly do: 'remove'; readonly seat: number }
  | { readonly do: 'rename'; readonly seat: number; readonly name: string }
  | { readonly do: 'allow-name'; readonly name: string }
  | { readonly do: 'change'; readonly setup: unknown };

export const RESULT_TABLES = ['players', 'words', 'prizes'] as const;
export type ResultTable = (typeof RESULT_TABLES)[number];

/** A request that only reads the room. */
export type Query =
  | { readonly do: 'results'; readonly table: ResultTable }
  | { readonly do: 'report' }
  | { readonly do: 'seat-code'; readonly seat?: number | undefined };

export type Request =
  (Action & { readonly id: string }) | Query | { readonly do: 'delete' } | { readonly do: 'ping' };

/** The other requests are the host's. */
export const PLAYER_REQUESTS: readonly Request['do'][] = [
  'move',
  'next',
  'hint',
  'cards',
  'leave',
  'seat-code',
  'ping',
];
/** These read a whole list or a whole room. */
export const EXPENSIVE_REQUESTS: readonly Request['do'][] = ['start', 'change', 'results', 'report'];

export interface Update {
  /** The whole state. It comes first on each connection. */
  readonly room?: RoomState;
  readonly patch?: Patch;
  readonly seat?: SeatState;
  /** For the host: everyone, or only the rows that changed. */
  readonly roster?: readonly PlayerRow[];
  readonly rows?: readonly PlayerRow[];
  readonly removed?: readonly number[];
}

export interface ClientEvents {
  hello(hello: Hello, reply: (result: Result<Welcome> | EntryRefusal) => void): void;
  ask(request: Request, reply: (result: Outcome | Result<unknown>) => void): void;
}

export interface ServerEvents {
  update(update: Update, received?: () => void): void;
  /** The seat or the room is permanently gone. */
  closed(reason: Message & { readonly code: string }): void;
}
