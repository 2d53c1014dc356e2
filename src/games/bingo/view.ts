import type { CardFace } from './card.ts';
import type { Win } from './claims.ts';
import type { Ball, Format } from './format.ts';
import { type Pattern, readPattern } from './patterns.ts';

export const CLAIM_RULES = ['auto', 'open', 'last-ball'] as const;

/** `auto` checks every card at each call. Otherwise cards are claimed and the host closes each prize. */
export type ClaimRule = (typeof CLAIM_RULES)[number];

export interface PrizeView {
  /** As the `pattern` option takes it. */
  readonly pattern: string;
  /** In English. */
  readonly title: string;
  readonly closed: boolean;
  /** Until the prize closes, the cards that lead. */
  readonly winners: readonly Win[];
}

export interface BingoView {
  /** In order. */
  readonly called: readonly Ball[];
  /** Of the latest prize that has any, in card order. */
  readonly winners: readonly Win[];
  readonly prizes: readonly PrizeView[];
  /** The index in `prizes` of the one being played for, or of the last once all are closed. */
  readonly prize: number;
  readonly format: Format;
  /** How many cards are in play, or null where any card of the series may claim. */
  readonly players: number | null;
  readonly claims: ClaimRule;
  /** When calling by clue or picture, the text of each call. It is empty for a picture that has no clue. */
  readonly clues: readonly string[] | null;
  readonly lang: string;
  /** The id of each call's picture. Only for a list with pictures, and not when calling by clue. */
  readonly pictures?: readonly (string | null)[];
  readonly byPicture?: boolean;
  /** What the cards show. Only for a list with pictures. */
  readonly show?: CardFace;
  /** The columns (in 25-ball, the rows) that are left out of the draw, from 0. Only if there are any. */
  readonly skipped?: readonly number[];
}

export function currentPrize({ prizes, prize }: BingoView): PrizeView {
  return prizes[prize] as PrizeView;
}

export function currentPattern(view: BingoView): Pattern {
  const pattern = readPattern(view.format, currentPrize(view).pattern);
  if (!pattern.ok) throw new Error(`Unchecked pattern: ${pattern.message}`);
  return pattern.value;
}

/** Whether an accepted claim waits for the host to give the prize. */
export function hasOpenClaim(view: BingoView): boolean {
  const { closed, winners } = currentPrize(view);
  return !closed && winners.length > 0;
}

/** The latest prize with an accepted claim, closed or not. */
export function latestWonPrize({ prizes }: BingoView): PrizeView | undefined {
  return prizes.findLast(({ winners }) => winners.length > 0);
}

/** For players in a game called by clue or picture: each called word is replaced by its clue. */
export function concealAnswers(view: BingoView): BingoView {
  return view.clues ? { ...view, called: view.clues } : view;
}
