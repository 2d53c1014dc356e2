import { GAMES_WITH_VARIANTS } from '../../coach/variants/games.ts';
import { GIVE_UP } from '../../core/command.ts';
import type { Puzzle, Status } from '../../core/game.ts';
import { type Outcome, type Refusal, refuse } from '../../core/result.ts';
import { Session } from '../../core/session.ts';
import { msg } from '../../i18n/messages.ts';
import type { RoomConfig } from '../config.ts';
import type { Move, PlayerRow, RoomState, SeatState } from '../protocol.ts';
import type { PlayerRound, ReportRound } from '../report.ts';
import type { Seat, Seats } from '../seats.ts';
import type { Stopwatch } from '../stopwatch.ts';
import { costOfLoss, secretTraits } from './race-measures.ts';

export const PAUSED = refuse('paused', msg('The host has paused the game.'));
export const HOST_DOES_NOT_PLAY = refuse(
  'not-a-player',
  msg('The host does not play. Join the room to take part.'),
);

export const NO_HINTS = refuse('no-hint', msg('This room has no hints.'));

export interface RoundContext {
  readonly config: RoomConfig;
  readonly puzzle: Puzzle;
  /** All of the round's puzzles, from `puzzle` on. Only a paced round has several. */
  readonly puzzles: readonly Puzzle[];
  /** How many puzzles the config had dealt before this round. */
  readonly dealt: number;
  readonly seats: Seats;
  readonly stopwatch: Stopwatch;
  /** The round's place in its match, from 1. */
  readonly place: number;
  /** The version of the room's rules that this round was started under: see `ROOM_RULES`. */
  readonly rules: number;
  /** Says that this seat's own state has changed, and must be sent again. So must its row, unless `isPrivate`. */
  markChanged(seat: number, isPrivate?: boolean): void;
}

/** The result of a player who took part. */
export interface PlayerResult extends Omit<PlayerRound, 'status' | 'rank'> {
  readonly status: Exclude<PlayerRound['status'], 'absent'>;
}

export interface RoundResult extends Pick<ReportRound, 'prizes' | 'format'> {
  /** Null if the game has no secret, or the players' secrets differ. */
  readonly answer: string | null;
  /** By seat. Absent players are left out. */
  readonly players: ReadonlyMap<number, PlayerResult>;
  /** Paced: a result for each puzzle. These are scored and reported, and `players` holds the last boards. */
  readonly parts?: readonly RoundResult[];
}

export type SharedState = Pick<RoomState, 'view' | 'status'> &
  Partial<Pick<RoomState, 'turn' | 'tally' | 'participants' | 'hall'>>;

type OwnField = 'view' | 'status' | 'cards' | 'late' | 'claim' | 'answer';
type PacedField = 'paced' | 'sound' | 'spoken' | 'hint' | 'call';

/** What a round adds to one player's state. */
export type OwnState = { [Field in OwnField | PacedField]?: SeatState[Field] | undefined };

/** One round in one mode. `at` is a time from the log, and a refusal changes nothing. */
export interface Round {
  /** The stopwatch's reading at which the clock on the screens runs out. */
  readonly deadline: number | undefined;
  /** When to `tick` although no clock runs out. */
  readonly wakeAt?: number | undefined;
  isOver(at: number): boolean;
  /**
   * Checks a new move before `play`. It does not run on replay, so it may change between releases.
   * For 'false-claim', the log stores a penalty in place of the move.
   */
  precheck?(by: number, move: Move): Refusal | 'false-claim' | undefined;
  /** Counts a false claim, and gives the answer to it. */
  penalise?(by: number): Refusal;
  play(by: number, move: Move, at: number): Outcome;
  next?(by: number, at: number): Outcome;
  hint?(by: number): Outcome;
  tick(at: number): void;
  joined?(seat: Seat, at: number): void;
  presenceChanged?(seat: Seat, at: number): void;
  /** The seat is gone. A player who left keeps their result, and one who was removed does not. */
  vacated(seat: Seat, reason: 'left' | 'removed', at: number): void;
  skip?(at: number): void;
  pace?(seconds: number | undefined, at: number): void;
  /** See `Room.precompute`. */
  precompute?(): boolean;
  shared(): SharedState;
  /** Replaces the shared view for the players while the round runs, where that view holds answers. */
  playersView?(): AnyView;
  hostView?(): AnyView;
  own?(seat: number): OwnState;
  row?(seat: number): Partial<Pick<PlayerRow, 'race' | 'cards' | 'missedCalls' | 'paced'>>;
  /** For a round that is reported while it runs: the `parts` that it would finish with now. */
  resultsSoFar?(): RoundResult[];
  /** Called once, when the round ends. */
  finish(at: number): RoundResult;
}

export type AnyView = NonNullable<RoomState['view']>;

export function newSession(context: RoundContext, puzzle = context.puzzle): Session<AnyView> {
  return new Session<AnyView>(GAMES_WITH_VARIANTS[context.config.game], puzzle);
}

/** All that is scored of a player's own board. It is far smaller than the board. */
export interface BoardSummary
  extends Pick<PlayerResult, 'secret' | 'undecided' | 'pegs' | 'status' | 'moves'> {
  readonly cost: number;
  readonly costOfLoss: number | null;
}

export function summarise(context: RoundContext, board: Session<AnyView>): BoardSummary {
  const { view, status, moves, secret = null } = board;
  const cost = costOf(context, view);
  return {
    secret,
    ...secretTraits(view, status),
    status: finalStatus(status),
    moves,
    cost,
    costOfLoss: costOfLoss(context.config.game, view),
  };
}

/** The results of everyone's boards of one puzzle, by seat. */
export function resultsOf(
  boards: readonly (BoardSummary &
    Pick<PlayerResult, 'ms' | 'retries' | 'hinted'> & { readonly seat: number })[],
): Map<number, PlayerResult> {
  const highestCost = boards.reduce((highest, { cost }) => Math.max(highest, cost), 1);
  return new Map(
    boards.map(({ seat, costOfLoss, ...result }) => [
      seat,
      // Giving up at once must not look like a perfect game.
      result.moves.at(-1) === GIVE_UP ? { ...result, cost: costOfLoss ?? highestCost } : result,
    ]),
  );
}

export function costOf({ config }: RoundContext, view: AnyView): number {
  const game: { cost(view: AnyView): number } = GAMES_WITH_VARIANTS[config.game];
  return game.cost(view);
}

export function finalStatus(status: Status): PlayerResult['status'] {
  return status === 'playing' ? 'unfinished' : status;
}
