import { asciiDigits } from '../../core/digits.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { msg } from '../../i18n/messages.ts';

export type TileKind = 'ghost' | 'treat' | 'empty';

/** Counted from 0 at the top left. */
export interface Tile {
  readonly row: number;
  readonly column: number;
}

const FIRST_COLUMN = 'A'.charCodeAt(0);

// i18n-ignore: the order in which Arabic letters the items of a list
const ARABIC_COLUMNS = 'ابجدهوزحطيكل';

export function columnName(column: number): string {
  return String.fromCharCode(FIRST_COLUMN + column);
}

export function tileName({ row, column }: Tile): string {
  return `${columnName(column)}${row + 1}`;
}

/** A tile as an Arabic keyboard types it, in Latin letters and digits: ب٣ is B3. */
function inLatin(text: string): string {
  return asciiDigits(text).replace(/^([\u0621-\u064A])\u0640?/, (typed, letter: string) => {
    const column = ARABIC_COLUMNS.indexOf(letter.normalize('NFD').charAt(0));
    return column < 0 ? typed : columnName(column);
  });
}

export function readTile(text: string, size: number): Result<Tile> {
  const last = tileName({ row: size - 1, column: size - 1 });
  const [, letter, number] = /^([a-z]) ?([0-9]+)$/i.exec(inLatin(text)) ?? [];
  if (letter === undefined) {
    return refuse(
      'not-a-tile',
      msg('{typed} is not a tile. Give a column letter and a row number, A1 to {last}.', {
        typed: quoted(text),
        last,
      }),
    );
  }
  const tile = { row: Number(number) - 1, column: letter.toUpperCase().charCodeAt(0) - FIRST_COLUMN };
  const onBoard = tile.row >= 0 && tile.row < size && tile.column < size;
  return onBoard
    ? ok(tile)
    : refuse(
        'off-board',
        msg('{typed} is off the board, which runs from A1 to {last}.', { typed: quoted(text), last }),
      );
}

export function kindAt(tile: Tile, ghosts: readonly Tile[]): TileKind {
  const distances = ghosts.map(({ row, column }) =>
    Math.max(Math.abs(row - tile.row), Math.abs(column - tile.column)),
  );
  if (distances.includes(0)) return 'ghost';
  return distances.includes(1) ? 'treat' : 'empty';
}
