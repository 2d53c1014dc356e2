import type { Entry } from '../../words/entry.ts';
import { type Ball, type Format, freeCellIndex } from './format.ts';

export const CARD_FACES = ['both', 'pictures', 'words'] as const;

/** What the squares of a word card show. A word that has no picture is always shown. */
export type CardFace = (typeof CARD_FACES)[number];

export interface Card {
  /** Null for a card that was typed in. */
  readonly id: string | null;
  /** Its place in its series, from 1. */
  readonly number: number;
  /** Rows of numbers or words, with "free" in a free centre and null for a blank. */
  readonly cells: readonly (readonly (Ball | null)[])[];
  /** The id of each square's picture, in rows like `cells`. Only on a card that shows pictures. */
  readonly pictures?: readonly (readonly (string | null)[])[];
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

/** `pictureOf` maps words to the ids of their pictures. With none, the card is unchanged. */
export function withPictures(format: Format, card: Card, pictureOf: ReadonlyMap<Ball, string>): Card {
  if (pictureOf.size === 0) return card;
  const balls = ballsOf(format, card);
  const pictures = card.cells.map((cells, row) =>
    cells.map((_, column) => pictureOf.get(balls[row * format.columns + column] ?? 0) ?? null),
  );
  return { ...card, pictures };
}

export function picturesByWord(entries: readonly Entry[]): Map<Ball, string> {
  return new Map(entries.flatMap(({ word, picture }) => (picture ? [[word, picture] as const] : [])));
}
