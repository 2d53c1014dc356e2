import { type Ball, type Format, freeCellIndex } from './format.ts';

export interface Card {
  /** Null for a card that was typed in. */
  readonly id: string | null;
  /** Its place in its series, from 1. */
  readonly number: number;
  /** Rows of numbers or words, with "free" in a free centre and null for a blank. */
  readonly cells: readonly (readonly (Ball | null)[])[];
}

export function cellsOf(format: Format, layout: ArrayLike<number>, words: readonly string[]): Card['cells'] {
  const free = freeCellIndex(format);
  const rows: (Ball | null)[][] = [];
  for (let place = 0; place < layout.length; place++) {
    const ball = layout[place] ?? 0;
    if (place % format.columns === 0) rows.push([]);
    rows.at(-1)?.push(place === free ? 'free' : ball === 0 ? null : (words[ball - 1] ?? ball));
  }
  return rows;
}

/** The ball at each place along the rows, or null. The place tells a free centre from the word "free". */
export function ballsOf(format: Format, card: Card): (Ball | null)[] {
  const balls: (Ball | null)[] = [];
  for (const row of card.cells) balls.push(...row);
  if (format.freeCentre) balls[freeCellIndex(format)] = null;
  return balls;
}
