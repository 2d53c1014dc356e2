import type { Format } from './format.ts';

export const PLACEMENTS = ['fixed', 'rotated', 'anywhere'] as const;

/** Where a drawing wins: only as drawn, in any rotation of the card, or moved and rotated to anywhere on it. */
export type Placement = (typeof PLACEMENTS)[number];

export interface DrawnPattern {
  /** Empty if it has none. Commas and equals signs are left out of a pattern's text. */
  readonly name: string;
  /** Rows of `x` and `.` between slashes. */
  readonly drawing: string;
  readonly placement: Placement;
}

/** Reads `NAME=DRAWING@PLACEMENT`, where the name and the placement are optional. It does not check the drawing. */
export function splitDrawing(text: string): DrawnPattern {
  const start = text.indexOf('=') + 1;
  const rest = text.slice(start).replace(/\s/g, '').toLowerCase();
  const placement = PLACEMENTS.find((known) => rest.endsWith(`@${known}`));
  return {
    name: text.slice(0, Math.max(0, start - 1)).trim(),
    drawing: placement ? rest.slice(0, -placement.length - 1) : rest,
    placement: placement ?? 'fixed',
  };
}

export function joinDrawing({ name, drawing, placement }: DrawnPattern): string {
  const safeName = name.replace(/\s*[,=]\s*/g, ' ').trim();
  return (safeName && `${safeName}=`) + drawing + (placement === 'fixed' ? '' : `@${placement}`);
}

/** The different sets of places that a shape can take on a square card, starting with the shape itself. */
export function placementsOf(
  { rows: side }: Format,
  shape: readonly number[],
  placement: Placement,
): number[][] {
  const found = new Map([[shape.join(), [...shape]]]);
  const reach = placement === 'anywhere' ? side - 1 : 0;
  let squares = shape.map((place) => [Math.floor(place / side), place % side] as const);
  for (let turn = 0; turn < 4 && placement !== 'fixed'; turn++) {
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const moved = squares.map(([row, column]) => [row + down, column + across] as const);
        if (moved.flat().some((index) => index < 0 || index >= side)) continue;
        const places = moved.map(([row, column]) => row * side + column).sort((a, b) => a - b);
        found.set(places.join(), places);
      }
    }
    squares = squares.map(([row, column]) => [column, side - 1 - row]);
  }
  return [...found.values()];
}
