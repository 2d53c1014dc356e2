import { ok, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import { formatNumber } from '../../i18n/format.ts';

export const BALL_COUNTS = [25, 30, 75, 80, 90] as const;
export type BallCount = (typeof BALL_COUNTS)[number];
export const WORD_CARD_SIZES = [3, 4, 5] as const;
export type WordCardSize = (typeof WORD_CARD_SIZES)[number];

/** What is called: a number, or a word. */
export type Ball = number | string;

export interface Format {
  /** A number format goes by its count of balls. */
  readonly kind: BallCount | 'words';
  /** How many balls or words can be called. */
  readonly balls: number;
  readonly rows: number;
  readonly columns: number;
  readonly freeCentre: boolean;
}

export const NUMBER_FORMATS: Readonly<Record<BallCount, Format>> = {
  25: { kind: 25, balls: 25, rows: 5, columns: 5, freeCentre: true },
  30: { kind: 30, balls: 30, rows: 3, columns: 3, freeCentre: false },
  75: { kind: 75, balls: 75, rows: 5, columns: 5, freeCentre: true },
  80: { kind: 80, balls: 80, rows: 4, columns: 4, freeCentre: false },
  90: { kind: 90, balls: 90, rows: 3, columns: 9, freeCentre: false },
};

export const MAX_CALLED_WORDS = 5000;
export const TICKETS_IN_STRIP = 6;
export const NUMBERS_IN_TICKET_ROW = 5;

/** The largest card that the words fill, unless a size is given. Only 5×5 has a free centre by default. */
export function wordFormat(words: number, chosenSize?: WordCardSize, free?: boolean): Result<Format> {
  const needed = (size: number) => size * size - Number(size !== 4 && (free ?? size === 5));
  const size =
    chosenSize ?? WORD_CARD_SIZES.findLast((side) => !(free && side === 4) && needed(side) <= words) ?? 3;
  if (free && size === 4) return refuse('bad-option', 'A 4×4 card has no centre to make free.');
  if (words < needed(size)) {
    return refuse(
      'too-few-words',
      `A ${size}×${size} card needs ${needed(size)} different words, and the list has ${words}. Add ${counted(needed(size) - words, 'more word')}${size > 3 ? ' or choose a smaller card' : ''}.`,
    );
  }
  return ok({
    kind: 'words',
    balls: words,
    rows: size,
    columns: size,
    freeCentre: needed(size) < size * size,
  });
}

/** The place of the free square, counted along the rows from 0, or −1. */
export function freePlace({ rows, columns, freeCentre }: Format): number {
  return freeCentre ? (rows * columns - 1) / 2 : -1;
}

export function ballsOnCard(format: Format): number {
  if (format.kind === 90) return format.rows * NUMBERS_IN_TICKET_ROW;
  return format.rows * format.columns - Number(format.freeCentre);
}

/** How many different word cards there can be. */
export function wordLayouts(format: Format): number {
  let layouts = 1;
  for (let placed = 0; placed < ballsOnCard(format); placed++) layouts *= format.balls - placed;
  return layouts;
}

export function checkCallable(words: number): Result<number> {
  return words <= MAX_CALLED_WORDS
    ? ok(words)
    : refuse(
        'bad-option',
        `A game calls at most ${formatNumber(MAX_CALLED_WORDS)} words, and the list has ${formatNumber(words)}. Use a shorter list.`,
      );
}

/** The numbers that may stand in a column (in 25-ball, a row) of a number card. */
export function laneRange({ kind, balls, columns }: Format, lane: number): { first: number; last: number } {
  if (kind === 90) return { first: Math.max(1, lane * 10), last: lane === 8 ? 90 : lane * 10 + 9 };
  const width = balls / columns;
  return { first: lane * width + 1, last: (lane + 1) * width };
}

export function laneOf({ kind }: Format, row: number, column: number): number {
  return kind === 25 ? row : column;
}

/** The column letter that is called with a 75-ball number, and otherwise nothing. */
export function ballLetter({ kind }: Format, ball: Ball): string {
  return kind === 75 ? 'BINGO'.charAt(Math.floor((Number(ball) - 1) / 15)) : '';
}

/** How many numbers stand in a row of the caller's board. */
export function boardColumns({ kind }: Format): number {
  return kind === 75 ? 15 : kind === 25 ? 5 : 10;
}

export function formatName({ kind, rows }: Format): string {
  return kind === 'words' ? `${rows}×${rows} word` : `${kind}-ball`;
}
