import { tileName } from '../../games/ghosts/board.ts';
import { type Book, writeBook } from '../book.ts';
import { groupBy, range } from '../collections.ts';
import { entropyCost } from '../entropy.ts';
import {
  type CandidateMove,
  keyOf,
  type Position,
  type Problem,
  Search,
  type Solution,
  StepBudget,
} from '../search.ts';
import { allBoards } from './board-counter.ts';
import { type Board, EMPTY, GHOST, KINDS, layOut, TREAT, tileAt } from './boards.ts';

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
  readonly #budget: StepBudget;

  constructor(size: number, boards: readonly Board[], budget: StepBudget) {
    this.#boards = boards;
    this.#kinds = layOut(size, boards);
    this.#area = size * size;
    this.#budget = budget;
    const unplaced = boards[0]?.length ?? 0;
    this.start = { secrets: range(boards.length), lowerBound: 0, tiles: range(this.#area), unplaced };
  }

  key({ secrets }: HuntPosition): string {
    return keyOf(secrets);
  }

  trivialSolution({ secrets }: HuntPosition): Solution | undefined {
    if (secrets.length > 2) return undefined;
    const [first = [], second = []] = secrets.map((board) => this.#boards[board]);
    return { move: first.find((tile) => !second.includes(tile)) as number, cost: secrets.length - 1 };
  }

  choices(position: HuntPosition): CandidateMove[] {
    const { secrets, tiles, unplaced } = position;
    const count = secrets.length;
    this.#budget.spend(tiles.length * (count + STEPS_PER_TILE));
    const choices: (CandidateMove & { worth: number })[] = [];
    let ghostCounts = 0;
    for (let tile = 0; tile < tiles.length; tile++) {
      const move = tiles[tile] as number;
      const sizes = this.sizes(secrets, move);
      const empty = sizes[EMPTY];
      const treat = sizes[TREAT];
      const ghost = sizes[GHOST];
      if (empty === count || treat === count || ghost === count) continue;
      ghostCounts += ghost;
      choices.push({
        move,
        lowerBound:
          empty +
          treat +
          lowerBoundFor(empty, unplaced) +
          lowerBoundFor(treat, unplaced) +
          lowerBoundFor(ghost, unplaced - 1),
        // The information gained, for each miss risked.
        worth:
          (entropyCost(count) - entropyCost(empty) - entropyCost(treat) - entropyCost(ghost)) /
          (empty + treat),
      });
    }
    position.tiles = choices.map(({ move }) => move);
    position.unplaced = ghostCounts / count;
    return choices.sort((a, b) => b.worth - a.worth);
  }

  expand(position: HuntPosition, move: number): { moveCost: number; parts: HuntPosition[] } {
    this.#budget.spend(position.secrets.length * STEPS_PER_BOARD);
    const parts = this.replies(position, move);
    const moveCost = position.secrets.length - (parts.get(GHOST)?.secrets.length ?? 0);
    return { moveCost, parts: [...parts.values()].sort((a, b) => a.lowerBound - b.lowerBound) };
  }

  replies({ secrets, tiles, unplaced }: HuntPosition, move: number): Map<number, HuntPosition> {
    const parts = new Map<number, HuntPosition>();
    for (const [kind, part] of groupBy(
      secrets,
      (board) => this.#kinds[board * this.#area + move] as number,
    )) {
      const left = kind === GHOST ? unplaced - 1 : unplaced;
      parts.set(kind, { secrets: part, lowerBound: lowerBoundFor(part.length, left), tiles, unplaced: left });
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
function lowerBoundFor(boards: number, ghosts: number): number {
  let lowerBound = 0;
  let left = boards;
  for (let misses = 0, runs = 1; left > 0 && ghosts > 0; misses++) {
    lowerBound += misses * Math.min(runs, left);
    left -= runs;
    runs = (runs * 2 * (misses + ghosts)) / (misses + 1);
  }
  return lowerBound;
}

/** Proves the best play for a board. */
export function deriveBook(size: number, ghosts: number): Book {
  const budget = new StepBudget(Number.POSITIVE_INFINITY);
  const problem = new HuntProblem(size, allBoards(size, ghosts).boards(), budget);
  return writeBook(new Search(problem, budget), problem.start, {
    move: (move) => tileName(tileAt(size, move)),
    replies: (position, move) =>
      [...problem.replies(position, move)].map(([kind, part]) => [KINDS[kind] as string, part]),
  });
}
