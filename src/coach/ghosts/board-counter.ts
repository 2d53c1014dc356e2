import type { TileKind } from '../../games/ghosts/board.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import { range } from '../collections.ts';
import { SolutionCounter } from '../solution-counter.ts';
import type { Board } from './boards.ts';

/** The state before `row` gets its ghost. Sets of columns are bit masks. */
interface Progress {
  readonly row: number;
  readonly left: number;
  readonly used: number;
  /** Treats that no ghost explains yet, in the row above and in this one. */
  readonly above: number;
  readonly level: number;
}

const NO_GHOST = -1;

/** Every board that fits what has been flipped. There may be billions, so they are counted row by row. */
export class BoardCounter {
  readonly #counter: SolutionCounter<Progress>;
  readonly #tiles: number;

  constructor({ tiles, ghosts }: Pick<GhostsView, 'tiles' | 'ghosts'>) {
    const size = tiles.length;
    const columns = (row: number, kind: TileKind) =>
      (tiles[row] ?? []).reduce((set, shown, column) => (shown === kind ? set | (1 << column) : set), 0);
    const rows = range(size).map((row) => {
      const empties = columns(row - 1, 'empty') | columns(row, 'empty') | columns(row + 1, 'empty');
      const barred = widened(empties) | columns(row, 'treat');
      return { barred, found: columns(row, 'ghost'), below: columns(row + 1, 'treat') };
    });

    this.#tiles = size * size;
    this.#counter = new SolutionCounter<Progress>({
      start: { row: 0, left: ghosts, used: 0, above: 0, level: columns(0, 'treat') },
      key: ({ row, used, above, level }) =>
        ((level * 2 ** size + above) * 2 ** size + used) * (size + 1) + row,
      isSolution: ({ row, left, above }) => row === size && left === 0 && above === 0,
      steps({ row, left, used, above, level }, take) {
        const known = rows[row];
        if (!known || left > size - row) return;
        const { barred, found, below } = known;
        for (let column = 0; column < size && left > 0; column++) {
          const ghost = 1 << column;
          const far = ~widened(ghost);
          if (ghost & (barred | used) || found & ~ghost || above & far) continue;
          const next = {
            row: row + 1,
            left: left - 1,
            used: used | ghost,
            above: level & far,
            level: below & far,
          };
          take(row * size + column, next);
        }
        if (!found && !above) take(NO_GHOST, { row: row + 1, left, used, above: level, level: below });
      },
    });
  }

  get count(): number {
    return this.#counter.count;
  }

  board(number: number): Board {
    return this.#counter.solution(number).filter((tile) => tile !== NO_GHOST);
  }

  boards(): Board[] {
    return range(this.count).map((number) => this.board(number));
  }

  /** For each tile, on how many of the boards it holds a ghost. */
  ghostCounts(): number[] {
    const usage = this.#counter.usage();
    return range(this.#tiles).map((tile) => usage.get(tile) ?? 0);
  }
}

function widened(columns: number): number {
  return columns | (columns << 1) | (columns >> 1);
}

/** The counter before any flip. */
export function allBoards(size: number, ghosts: number): BoardCounter {
  return new BoardCounter({ tiles: range(size).map(() => range(size).map(() => null)), ghosts });
}
