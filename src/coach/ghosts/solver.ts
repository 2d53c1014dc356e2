import { ok, type Result } from '../../core/result.ts';
import { readTile, type Tile, tileName } from '../../games/ghosts/board.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import { formatNumber } from '../../i18n/format.ts';
import { percent, roughly } from '../figures.ts';
import { Budget, type Choice, Search } from '../search.ts';
import { type Coach, type Hint, nothingFits, nothingToSolve } from '../solver.ts';
import { lowest, sampleOf, upTo } from '../split.ts';
import { tileAt, tileNumber, turnings } from './boards.ts';
import { bookFlip, bookFor } from './books.ts';
import { Census } from './census.ts';
import { HuntProblem } from './problem.ts';

const SAMPLE_SIZE = 3000;
const MOST_BOARDS_TO_PROVE = 60;
const STEPS = 250_000;

export class GhostsSolver implements Coach<GhostsView> {
  async hint(view: GhostsView): Promise<Result<Hint>> {
    const { tiles, ghosts, found } = view;
    const left = (view.limit ?? Number.POSITIVE_INFINITY) - view.flips;
    if (left === 0 || found === ghosts) return nothingToSolve();
    const census = new Census(view);
    const { count } = census;
    if (count === 0) return nothingFits();

    const size = tiles.length;
    const hauntings = census.hauntings();
    const chanceAt = (tile: number) => (hauntings[tile] as number) / count;
    const shown = tiles.flat();
    const likeliest = lowest(
      upTo(shown.length).filter((tile) => shown[tile] === null),
      (tile) => -chanceAt(tile),
    );
    const nameOf = (tile: number) => tileName(tileAt(size, tile));
    const still = view.flips > 0 ? 'still ' : '';
    const fit = count === 1 ? `Only one board ${still}fits` : `${formatNumber(count)} boards ${still}fit`;
    const hint = (tile: number, optimal: boolean, reason: string) => {
      const chances = tiles.map((kinds, row) =>
        kinds.map((kind, column) => (kind ? null : chanceAt(row * size + column))),
      );
      return ok({ move: nameOf(tile), reason, optimal, possibilities: count, estimated: false, chances });
    };

    if (hauntings[likeliest] === count)
      return hint(likeliest, true, `${fit}, and ${nameOf(likeliest)} must hide a ghost.`);
    const odds = (tile: number) =>
      `${nameOf(tile)} hides a ghost on ${formatNumber(hauntings[tile] as number)} of them (${percent(chanceAt(tile))})`;
    if (left <= ghosts - found) {
      return hint(likeliest, false, `${fit}. No flip can be spared, and ${odds(likeliest)}.`);
    }

    const { tile, proved, most, sampled } = await pick(view, census);
    // The proofs know of no limit, so they hold only where it cannot be reached.
    const optimal = proved && left >= Math.min(ghosts - found + count - 1, shown.length - view.flips);
    const leaves = sampled
      ? `by a sample of ${formatNumber(SAMPLE_SIZE)} it leaves about ${formatNumber(roughly((most * count) / SAMPLE_SIZE))} at most`
      : `it leaves at most ${formatNumber(most)}`;
    const sentences = [`${fit}. ${odds(tile)}, and ${leaves}.`];
    if (percent(chanceAt(tile)) !== percent(chanceAt(likeliest))) {
      sentences.push(
        `${nameOf(likeliest)} is likelier (${percent(chanceAt(likeliest))}), but what a flip tells matters too.`,
      );
    }
    if (optimal) sentences.push('No flip finishes sooner on average.');
    return hint(tile, optimal, sentences.join(' '));
  }

  async standing(view: GhostsView) {
    return { possibilities: new Census(view).count, estimated: false };
  }

  async areAlike(view: GhostsView, move: string, other: string): Promise<boolean> {
    const size = view.tiles.length;
    const tiles = upTo(size * size).map((number) => tileAt(size, number));
    const [first, second] = [move, other].map(
      (name) => tiles.find((tile) => tileName(tile) === name) as Tile,
    ) as [Tile, Tile];
    const census = new Census(view);
    const hauntings = census.hauntings();
    if ([first, second].every((tile) => hauntings[tileNumber(size, tile)] === census.count)) return true;
    const shown = ({ row, column }: Tile) => view.tiles[row]?.[column];
    return [...turnings(size)].some(
      (turned) =>
        tileName(turned(first)) === other && tiles.every((tile) => shown(turned(tile)) === shown(tile)),
    );
  }

  async oversight(view: GhostsView, move: string): Promise<string | undefined> {
    const size = view.tiles.length;
    const tile = readTile(move, size);
    if (!tile.ok || new Census(view).hauntings()[tileNumber(size, tile.value)] !== 0) return undefined;
    return `No ghost could be there: ${whyNot(view, tile.value)}.`;
  }
}

async function pick(view: GhostsView, census: Census) {
  const size = view.tiles.length;
  const budget = new Budget(STEPS);
  const boards = sampleOf(census.count, SAMPLE_SIZE, (number) => census.board(number));
  const problem = new HuntProblem(size, boards, budget);
  const picked = (tile: number, proved: boolean) => {
    const most = Math.max(...problem.sizes(problem.start.secrets, tile));
    return { tile, proved, most, sampled: boards.length < census.count };
  };

  const book = await bookFor(view);
  const written = book && bookFlip(book, view, census.count);
  if (written) return picked(tileNumber(size, written), true);
  const plan = boards.length <= MOST_BOARDS_TO_PROVE && new Search(problem, budget).best(problem.start);
  if (plan) return picked(plan.move, !budget.spent);
  return picked((problem.choices(problem.start)[0] as Choice).move, false);
}

function whyNot({ tiles }: GhostsView, { row, column }: Tile): string {
  const shown = tiles.flat().map((kind, number) => ({ kind, ...tileAt(tiles.length, number) }));
  const empty = shown.find(
    (other) =>
      other.kind === 'empty' && Math.abs(other.row - row) <= 1 && Math.abs(other.column - column) <= 1,
  );
  if (empty) return `it touches ${tileName(empty)}, which was empty`;
  const ghost = shown.find(
    (other) => other.kind === 'ghost' && (other.row === row || other.column === column),
  );
  if (ghost)
    return `it shares a ${ghost.row === row ? 'row' : 'column'} with the ghost at ${tileName(ghost)}`;
  return 'the other ghosts could not then have fitted the tiles already flipped';
}
