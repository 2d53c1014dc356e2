import { tileName } from '../../games/ghosts/board.ts';
import { type Book, writeBook } from '../book.ts';
import { Budget, type Choice, keyOf, type Plan, type Position, type Problem, Search } from '../search.ts';
import { doubt, splitBy, upTo } from '../split.ts';
import { type Board, EMPTY, GHOST, KINDS, layOut, TREAT, tileAt } from './boards.ts';
import { allBoards } from './census.ts';

export interface HuntPosition extends Position {
  /** The tiles that may still tell these boards apart. */
  tiles: readonly number[];
  /** At least as many ghosts as are not yet placed for certain. */
  unplaced: number;
}

const STEPS_PER_TILE = 12;
const STEPS_PER_BOARD = 30;

/**
 * The fewest flips, summed over all boards. Every ghost takes one flip whatever happens, so only the
 * flips that find none are counted, and a tile that is sure to hold one need not be searched.
 */
export class HuntProblem implements Problem<HuntPosition> {
  readonly start: HuntPosition;
  readonly #boards: readonly Board[];
  readonly #kinds: Uint8Array;
  readonly #area: number;
  readonly #budget: Budget;

  constructor(size: number, boards: readonly Board[], budget: Budget) {
    this.#boards = boards;
    this.#kinds = layOut(size, boards);
    this.#area = size * size;
    this.#budget = budget;
    const unplaced = boards[0]?.length ?? 0;
    this.start = { secrets: upTo(boards.length), floor: 0, tiles: upTo(this.#area), unplaced };
  }

  key({ secrets }: HuntPosition): string {
    return keyOf(secrets);
  }

  obvious({ secrets }: HuntPosition): Plan | undefined {
    if (secrets.length > 2) return undefined;
    const [first = [], second = []] = secrets.map((board) => this.#boards[board]);
    return { move: first.find((tile) => !second.includes(tile)) as number, cost: secrets.length - 1 };
  }

  choices(position: HuntPosition): Choice[] {
    const { secrets, tiles, unplaced } = position;
    const count = secrets.length;
    this.#budget.spend(tiles.length * (count + STEPS_PER_TILE));
    const choices: (Choice & { worth: number })[] = [];
    let hauntings = 0;
    for (let tile = 0; tile < tiles.length; tile++) {
      const move = tiles[tile] as number;
      const sizes = this.sizes(secrets, move);
      const empty = sizes[EMPTY];
      const treat = sizes[TREAT];
      const ghost = sizes[GHOST];
      if (empty === count || treat === count || ghost === count) continue;
      hauntings += ghost;
      choices.push({
        move,
        floor:
          empty + treat + floorOf(empty, unplaced) + floorOf(treat, unplaced) + floorOf(ghost, unplaced - 1),
        // What the flip tells, for each miss that it risks.
        worth: (doubt(count) - doubt(empty) - doubt(treat) - doubt(ghost)) / (empty + treat),
      });
    }
    position.tiles = choices.map(({ move }) => move);
    position.unplaced = hauntings / count;
    return choices.sort((a, b) => b.worth - a.worth);
  }

  follow(position: HuntPosition, move: number): { price: number; parts: HuntPosition[] } {
    this.#budget.spend(position.secrets.length * STEPS_PER_BOARD);
    const parts = this.replies(position, move);
    const price = position.secrets.length - (parts.get(GHOST)?.secrets.length ?? 0);
    return { price, parts: [...parts.values()].sort((a, b) => a.floor - b.floor) };
  }

  replies({ secrets, tiles, unplaced }: HuntPosition, move: number): Map<number, HuntPosition> {
    const parts = new Map<number, HuntPosition>();
    for (const [kind, part] of splitBy(
      secrets,
      (board) => this.#kinds[board * this.#area + move] as number,
    )) {
      const left = kind === GHOST ? unplaced - 1 : unplaced;
      parts.set(kind, { secrets: part, floor: floorOf(part.length, left), tiles, unplaced: left });
    }
    return parts;
  }

  /** On how many of the boards the tile is empty, a treat and a ghost. */
  sizes(secrets: readonly number[], tile: number): [number, number, number] {
    const sizes: [number, number, number] = [0, 0, 0];
    for (let board = 0; board < secrets.length; board++) {
      sizes[this.#kinds[(secrets[board] as number) * this.#area + tile] as 0 | 1 | 2]++;
    }
    return sizes;
  }
}

/** Boards differ in their runs of replies, and only so many runs end on the last ghost after few misses. */
function floorOf(boards: number, ghosts: number): number {
  let floor = 0;
  let left = boards;
  for (let misses = 0, runs = 1; left > 0 && ghosts > 0; misses++) {
    floor += misses * Math.min(runs, left);
    left -= runs;
    runs = (runs * 2 * (misses + ghosts)) / (misses + 1);
  }
  return floor;
}

/** Proves the best play for a board. */
export function deriveBook(size: number, ghosts: number): Book {
  const budget = new Budget(Number.POSITIVE_INFINITY);
  const problem = new HuntProblem(size, allBoards(size, ghosts).boards(), budget);
  return writeBook(new Search(problem, budget), problem.start, {
    move: (move) => tileName(tileAt(size, move)),
    replies: (position, move) =>
      [...problem.replies(position, move)].map(([kind, part]) => [KINDS[kind] as string, part]),
  });
}
