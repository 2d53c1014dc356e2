import { ok, type Result, refuse } from '../../core/result.ts';
import { type Message, msg } from '../../i18n/messages.ts';

export const BALL_COUNTS = [25, 30, 75, 80, 90] as const;
export type BallCount = (typeof BALL_COUNTS)[number];
export const WORD_CARD_SIZES = [3, 4, 5] as const;
export type WordCardSize = (typeof WORD_CARD_SIZES)[number];

/** What is called: a number, or a word. */
export type Ball = number | string;

export interface Format {
  /** A number format is named by its count of balls. */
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
  if (free && size === 4) return refuse('bad-option', msg('A 4×4 card has no centre to make free.'));
  if (words < needed(size)) {
    return refuse(
      'too-few-words',
      msg(
        'A {size}×{size} card needs {needed} different words, and the list has {words}. {size, select, 3 {Add {count, plural, one {# more word} other {# more words}}.} other {Add {count, plural, one {# more word} other {# more words}} or choose a smaller card.}}',
        { size, needed: needed(size), words, count: needed(size) - words },
      ),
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
export function freeCellIndex({ rows, columns, freeCentre }: Format): number {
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
        msg(
          'A game calls at most {max, number} words, and the list has {words, number}. Use a shorter list.',
          { max: MAX_CALLED_WORDS, words },
        ),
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
  // i18n-ignore: the column letters are the same in every language.
  return kind === 75 ? 'BINGO'.charAt(Math.floor((Number(ball) - 1) / 15)) : '';
}

/** How many numbers stand in a row of the caller's board. */
export function boardColumns({ kind }: Format): number {
  return kind === 75 ? 15 : kind === 25 ? 5 : 10;
}

/** A label: "75-ball" or "3×3 word". */
export function formatTitle({ kind, rows }: Pick<Format, 'kind' | 'rows'>): Message {
  return kind === 'words' ? msg('{size}×{size} word', { size: rows }) : msg('{kind}-ball', { kind });
}
