import type { Tile, TileKind } from '../../games/ghosts/board.ts';

/** The ghosts' tiles. Tiles are numbered row by row, from 0. */
export type Board = readonly number[];

export const KINDS: readonly TileKind[] = ['empty', 'treat', 'ghost'];
export const EMPTY = 0;
export const TREAT = 1;
export const GHOST = 2;

export function tileAt(size: number, number: number): Tile {
  return { row: Math.floor(number / size), column: number % size };
}

export function tileNumber(size: number, { row, column }: Tile): number {
  return row * size + column;
}

/** What each tile of each board holds, board after board. A test compares this with the rules' own `kindAt`. */
export function layOut(size: number, boards: readonly Board[]): Uint8Array {
  const kinds = new Uint8Array(boards.length * size * size);
  boards.forEach((board, index) => {
    const first = index * size * size;
    for (const ghost of board) {
      const { row, column } = tileAt(size, ghost);
      for (let near = Math.max(row - 1, 0); near <= Math.min(row + 1, size - 1); near++) {
        const start = first + near * size;
        for (let beside = Math.max(column - 1, 0); beside <= Math.min(column + 1, size - 1); beside++) {
          kinds[start + beside] = TREAT;
        }
      }
    }
    for (const ghost of board) kinds[first + ghost] = GHOST;
  });
  return kinds;
}

/** The eight rotations and reflections of a board. */
export function* boardSymmetries(size: number): Generator<(tile: Tile) => Tile> {
  const directions = [(index: number) => index, (index: number) => size - 1 - index];
  for (const down of directions) {
    for (const across of directions) {
      yield ({ row, column }) => ({ row: down(row), column: across(column) });
      yield ({ row, column }) => ({ row: down(column), column: across(row) });
    }
  }
}
