import type { Step } from '../../core/game.ts';
import type { Result } from '../../core/result.ts';
import type { Card } from './card.ts';
import { createCardChecker } from './check.ts';
import type { Claim } from './claims.ts';
import type { Ball } from './format.ts';
import type { Pattern } from './patterns.ts';
import { hasWonPattern, type Prize } from './prizes.ts';
import type { BingoPuzzle } from './puzzle.ts';
import type { Series } from './series.ts';

export interface BingoState {
  readonly puzzle: BingoPuzzle;
  readonly series: Series;
  /** The cards that are known from the start: typed in, or those of the quick game. */
  readonly cards: readonly Card[];
  /** How many cards are in play, where that is limited. */
  readonly players: number | undefined;
  /** The balls that can be drawn: all but those of skipped columns. */
  readonly pool: readonly Ball[];
  readonly skipped: readonly number[];
  readonly pictureOf: ReadonlyMap<Ball, string>;
  /** The order of the draw. Balls that have been called are skipped. */
  readonly order: readonly Ball[];
  /** How often the balls have been shuffled again. */
  readonly shuffles: number;
  readonly called: readonly Ball[];
  readonly prizes: readonly Prize[];
}

export type MoveResult = Result<Step<BingoState>>;

export function cardInPlay({ players, series, cards }: BingoState, number: number): Card | undefined {
  const inPlay = Number.isInteger(number) && number >= 1 && number <= (players ?? series.limit);
  return inPlay ? (cards[number - 1] ?? series.card(number)) : undefined;
}

/** From rules version 2, a card wins each pattern only once. */
export function mayWin(
  { puzzle }: BingoState,
  earlier: readonly Prize[],
  pattern: Pattern,
  card: number,
): boolean {
  return puzzle.rules < 2 || !hasWonPattern(earlier, pattern, card);
}

/** The claim that a card has on `called`, for a prize that follows the `earlier` ones, if it has one. */
export function judge(
  state: BingoState,
  earlier: readonly Prize[],
  pattern: Pattern,
  called: readonly Ball[],
  card: Card,
  missedCalls = 0,
): Claim | undefined {
  const { wonOnCall, wonWithLastBall } = createCardChecker(
    state.series.format,
    pattern,
    called,
    missedCalls,
  )(card);
  const call = state.puzzle.claims === 'last-ball' ? wonWithLastBall && called.length : wonOnCall;
  const holds = call && mayWin(state, earlier, pattern, card.number);
  return holds ? { card: card.number, call, madeAfter: called.length, missedCalls } : undefined;
}
