import { asciiDigits } from '../../core/digits.ts';
import { type Format, laneRange, NUMBERS_IN_TICKET_ROW } from './format.ts';
import type { Layout } from './layouts.ts';

/** A number card is typed as rows between slashes, with `*` or `0` for a free centre or a blank. */
export function typedRows(text: string): string[][] {
  return asciiDigits(text)
    .split('/')
    .map((row) => row.trim().split(/[\s,]+/));
}

/** It always has the format's size. `checkTypedCard` says whether the card obeys the rules. */
export function typedLayout(format: Format, text: string): Layout {
  const balls = typedRows(text).flatMap((row) => ballsInRow(format, row));
  return Array.from({ length: format.rows * format.columns }, (_, place) => balls[place] ?? 0);
}

/** A row of a 90-ball ticket may be typed without its blanks. */
export function ballsInRow(format: Format, typed: readonly string[]): number[] {
  const balls = typed.map((cell) => Number(cell) || 0);
  if (format.kind !== 90 || balls.length !== NUMBERS_IN_TICKET_ROW) return balls;
  return Array.from({ length: format.columns }, (_, column) => {
    const { first, last } = laneRange(format, column);
    return balls.find((ball) => ball >= first && ball <= last) ?? 0;
  });
}
