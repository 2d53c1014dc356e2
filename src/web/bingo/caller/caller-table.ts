import type { Outcome } from '../../../core/result.ts';
import type { Card } from '../../../games/bingo/card.ts';
import type { Award } from '../../../play/bingo/awards.ts';
import type { CardLookup } from '../../../play/bingo/card-lookup.ts';
import type { Evening } from '../../../play/bingo/evening.ts';
import type { Progress } from '../../../play/bingo/progress.ts';
import type { BingoTable } from '../../../play/bingo/table.ts';
import type { Pace } from './settings.ts';

/** Calls balls at a set pace: by this browser's clock, or by a room's server. */
export interface CallTimer {
  readonly pace: Pace;
  /** `paused` is a room's pause, in which nothing can be called. */
  readonly state: 'running' | 'paused' | 'stopped';
  setPace(pace: Pace): void;
  start(): void;
  stop(): void;
}

/** What the caller's screens work on, on this device or in a room. The optional members need an `Evening`. */
export interface CallerTable extends BingoTable {
  readonly timer: CallTimer;
  /** Whether the last prize can still be reopened, and calls changed, once the game is over. */
  readonly canAmendFinishedGame: boolean;
  readonly progress: Progress;
  /** Of this game, by prize. */
  readonly awards: readonly Award[];
  cardInPlay(number: number): Card | undefined;
  findCard(typed: string): CardLookup;
  /** How many calls were made before this card was dealt. */
  missedCalls?(card: number): number;
  useSeries?(id: string): Outcome;
  /** Only a table that has this can give a prize without checking a card. */
  uncheckedPrize?: Evening['uncheckedPrize'];
  readonly winnerName?: string;
  nameWinner?(name: string): void;
}
