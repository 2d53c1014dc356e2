import { readTile, type Tile, type TileKind } from '../../games/ghosts/board.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import type { Book } from '../book.ts';
import { BoardCounter } from './board-counter.ts';
import { boardSymmetries } from './boards.ts';

export async function bookFor({ tiles, ghosts }: GhostsView): Promise<Book | undefined> {
  return tiles.length === 5 && ghosts === 3
    ? (await import('./5x5-with-3.generated.json')).default
    : undefined;
}

/** The book's next flip, if one of its lines, turned or mirrored, leaves the same `boards` as the view does. */
export function bookFlip(book: Book, { tiles, ghosts }: GhostsView, boards: number): Tile | undefined {
  for (const transform of boardSymmetries(tiles.length)) {
    const line = tiles.map((row) => row.map((): TileKind | null => null));
    for (let page: Book | undefined = book; page; ) {
      const written = readTile(page.move, tiles.length);
      if (!written.ok) throw new Error(`The book is damaged: ${written.message}`);
      const tile = transform(written.value);
      const kind = tiles[tile.row]?.[tile.column];
      if (!kind) {
        if (new BoardCounter({ tiles: line, ghosts }).count === boards) return tile;
        break;
      }
      line[tile.row]?.splice(tile.column, 1, kind);
      page = page.after?.[kind];
    }
  }
  return undefined;
}
