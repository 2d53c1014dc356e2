import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import {
  type Ball,
  type Format,
  formatName,
  freePlace,
  laneOf,
  laneRange,
  NUMBERS_IN_TICKET_ROW,
} from './format.ts';
import type { Layout } from './layouts.ts';

export interface Card {
  /** Null for a card that was typed in. */
  readonly id: string | null;
  /** Its place in its series, from 1. */
  readonly number: number;
  /** Rows of numbers or words, with "free" in a free centre and null for a blank. */
  readonly cells: readonly (readonly (Ball | null)[])[];
}

export function cellsOf(format: Format, layout: ArrayLike<number>, words: readonly string[]): Card['cells'] {
  const free = freePlace(format);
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
  if (format.freeCentre) balls[freePlace(format)] = null;
  return balls;
}

/** Reads a number card typed as rows between slashes, with `*` or `0` for a free centre or a blank. */
export function readTypedCard(format: Format, text: string): Result<Layout> {
  const name = formatName(format);
  const bad = (cause: string) => refuse('bad-option', `The card ${quoted(text)} will not do: ${cause}.`);
  const rows = text.split('/').map((row) => row.trim().split(/[\s,]+/));
  if (rows.length !== format.rows) return bad(`a ${name} card has ${format.rows} rows between slashes`);

  const layout: number[] = [];
  for (const [row, typed] of rows.entries()) {
    const foreign = typed.find((cell) => !/^(\*|[0-9]+)$/.test(cell));
    if (foreign !== undefined) return bad(`${quoted(foreign)} is not a number`);
    const balls = placeInColumns(
      format,
      typed.map((cell) => Number(cell) || 0),
    );
    if (balls.length !== format.columns) return bad(`row ${row + 1} needs ${format.columns} places`);
    if (format.kind === 90 && balls.filter(Boolean).length !== NUMBERS_IN_TICKET_ROW) {
      return bad(`row ${row + 1} needs ${NUMBERS_IN_TICKET_ROW} numbers, each in its own column`);
    }
    for (const [column, ball] of balls.entries()) {
      const { first, last } = laneRange(format, laneOf(format, row, column));
      const lane = format.kind === 25 ? `row ${row + 1}` : `column ${column + 1}`;
      if (layout.length === freePlace(format)) {
        if (ball !== 0) return bad('its centre is free, so write * there');
      } else if (ball !== 0 || format.kind !== 90) {
        if (ball < first || ball > last)
          return bad(`${lane} of a ${name} card holds ${first} to ${last}, not ${ball}`);
        if (layout.includes(ball)) return bad(`it has ${ball} twice`);
      }
      layout.push(ball);
    }
  }
  return ok(layout);
}

/** A row of a 90-ball ticket may be typed without its blanks. */
function placeInColumns(format: Format, balls: readonly number[]): readonly number[] {
  if (format.kind !== 90 || balls.length !== NUMBERS_IN_TICKET_ROW) return balls;
  return Array.from({ length: format.columns }, (_, column) => {
    const { first, last } = laneRange(format, column);
    return balls.find((ball) => ball >= first && ball <= last) ?? 0;
  });
}
