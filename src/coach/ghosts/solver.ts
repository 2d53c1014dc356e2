import { ok, type Result } from '../../core/result.ts';
import { GAME_OVER } from '../../core/session.ts';
import { readTile, type Tile, tileName } from '../../games/ghosts/board.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import { t } from '../../i18n/messages.ts';
import { minBy, range } from '../collections.ts';
import { percent, roundEstimate } from '../figures.ts';
import { evenSample } from '../sampling.ts';
import { type CandidateMove, Search, StepBudget } from '../search.ts';
import { type Coach, type Hint, nothingFits, withDeductions } from '../solver.ts';
import { BoardCounter } from './board-counter.ts';
import { boardSymmetries, tileAt, tileNumber } from './boards.ts';
import { bookFlip, bookFor } from './books.ts';
import { HuntProblem } from './problem.ts';

const SAMPLE_SIZE = 3000;
const MAX_BOARDS_TO_PROVE = 60;
const STEPS = 250_000;

export class GhostsSolver implements Coach<GhostsView> {
  async hint(view: GhostsView): Promise<Result<Hint>> {
    if (view.variant !== 'logic') return this.#bestFlip(view);
    const hint = view.flips > view.found ? GAME_OVER : await this.#bestFlip(view);
    if (!hint.ok) return hint;
    const { chances: _, ...rest } = hint.value;
    return ok(withDeductions(rest, (await import('../logic/ghosts-deductions.ts')).ghostsDeductions(view)));
  }

  async #bestFlip(view: GhostsView): Promise<Result<Hint>> {
    const { tiles, ghosts, found } = view;
    const left = (view.limit ?? Number.POSITIVE_INFINITY) - view.flips;
    if (left === 0 || found === ghosts) return GAME_OVER;
    const counter = new BoardCounter(view);
    const { count } = counter;
    if (count === 0) return nothingFits();

    const size = tiles.length;
    const ghostCounts = counter.ghostCounts();
    const chanceAt = (tile: number) => (ghostCounts[tile] as number) / count;
    const shown = tiles.flat();
    const likeliest = minBy(
      range(shown.length).filter((tile) => shown[tile] === null),
      (tile) => -chanceAt(tile),
    );
    const nameOf = (tile: number) => tileName(tileAt(size, tile));
    const fit =
      view.flips > 0
        ? t('{count, plural, =1 {Only one board still fits.} other {# boards still fit.}}', { count })
        : t('{count, plural, other {# boards fit.}}', { count });
    const hint = (tile: number, optimal: boolean, reason: string) => {
      const chances = tiles.map((kinds, row) =>
        kinds.map((kind, column) => (kind ? null : chanceAt(row * size + column))),
      );
      return ok({ move: nameOf(tile), reason, optimal, possibilities: count, estimated: false, chances });
    };

    if (ghostCounts[likeliest] === count)
      return hint(
        likeliest,
        true,
        t(
          '{count, plural, =1 {Only one board still fits} other {# boards still fit}}, and {tile} must hide a ghost.',
          { count, tile: nameOf(likeliest) },
        ),
      );
    if (left <= ghosts - found) {
      const reason = t(
        'No flip can be spared, and {tile} hides a ghost on {boards, number} of them ({chance}).',
        {
          tile: nameOf(likeliest),
          boards: ghostCounts[likeliest] as number,
          chance: percent(chanceAt(likeliest)),
        },
      );
      return hint(likeliest, false, `${fit} ${reason}`);
    }

    const { tile, proved, most, sampled } = await pick(view, counter);
    // The proofs assume no limit, so they hold only where it cannot be reached.
    const optimal = proved && left >= Math.min(ghosts - found + count - 1, shown.length - view.flips);
    const [name, boards, chance] = [nameOf(tile), ghostCounts[tile] as number, percent(chanceAt(tile))];
    const sentences = [
      fit,
      sampled
        ? t(
            '{tile} hides a ghost on {boards, number} of them ({chance}), and by a sample of {sample, number} it leaves about {left, number} at most.',
            {
              tile: name,
              boards,
              chance,
              sample: SAMPLE_SIZE,
              left: roundEstimate((most * count) / SAMPLE_SIZE),
            },
          )
        : t(
            '{tile} hides a ghost on {boards, number} of them ({chance}), and it leaves at most {most, number}.',
            { tile: name, boards, chance, most },
          ),
    ];
    if (chance !== percent(chanceAt(likeliest))) {
      sentences.push(
        t('{tile} is likelier ({chance}), but what a flip tells matters too.', {
          tile: nameOf(likeliest),
          chance: percent(chanceAt(likeliest)),
        }),
      );
    }
    if (optimal) sentences.push(t('No flip finishes sooner on average.'));
    return hint(tile, optimal, sentences.join(' '));
  }

  async countCandidates(view: GhostsView) {
    return { possibilities: new BoardCounter(view).count, estimated: false };
  }

  async areEquivalent(view: GhostsView, move: string, other: string): Promise<boolean> {
    const size = view.tiles.length;
    const tiles = range(size * size).map((number) => tileAt(size, number));
    const [first, second] = [move, other].map(
      (name) => tiles.find((tile) => tileName(tile) === name) as Tile,
    ) as [Tile, Tile];
    const counter = new BoardCounter(view);
    const ghostCounts = counter.ghostCounts();
    if ([first, second].every((tile) => ghostCounts[tileNumber(size, tile)] === counter.count)) return true;
    const shown = ({ row, column }: Tile) => view.tiles[row]?.[column];
    return [...boardSymmetries(size)].some(
      (transform) =>
        tileName(transform(first)) === other && tiles.every((tile) => shown(transform(tile)) === shown(tile)),
    );
  }

  async oversight(view: GhostsView, move: string): Promise<string | undefined> {
    const size = view.tiles.length;
    const tile = readTile(move, size);
    if (!tile.ok || new BoardCounter(view).ghostCounts()[tileNumber(size, tile.value)] !== 0)
      return undefined;
    return whyNoGhost(view, tile.value);
  }
}

async function pick(view: GhostsView, counter: BoardCounter) {
  const size = view.tiles.length;
  const budget = new StepBudget(STEPS);
  const boards = evenSample(counter.count, SAMPLE_SIZE, (number) => counter.board(number));
  const problem = new HuntProblem(size, boards, budget);
  const picked = (tile: number, proved: boolean) => {
    const most = Math.max(...problem.sizes(problem.start.secrets, tile));
    return { tile, proved, most, sampled: boards.length < counter.count };
  };

  const book = await bookFor(view);
  const written = book && bookFlip(book, view, counter.count);
  if (written) return picked(tileNumber(size, written), true);
  const solution = boards.length <= MAX_BOARDS_TO_PROVE && new Search(problem, budget).best(problem.start);
  if (solution) return picked(solution.move, !budget.spent);
  return picked((problem.choices(problem.start)[0] as CandidateMove).move, false);
}

function whyNoGhost({ tiles }: GhostsView, { row, column }: Tile): string {
  const shown = tiles.flat().map((kind, number) => ({ kind, ...tileAt(tiles.length, number) }));
  const empty = shown.find(
    (other) =>
      other.kind === 'empty' && Math.abs(other.row - row) <= 1 && Math.abs(other.column - column) <= 1,
  );
  if (empty)
    return t('No ghost could be there: it touches {tile}, which was empty.', { tile: tileName(empty) });
  const ghost = shown.find(
    (other) => other.kind === 'ghost' && (other.row === row || other.column === column),
  );
  if (!ghost)
    return t(
      'No ghost could be there: the other ghosts could not then have fitted the tiles already flipped.',
    );
  return ghost.row === row
    ? t('No ghost could be there: it shares a row with the ghost at {tile}.', { tile: tileName(ghost) })
    : t('No ghost could be there: it shares a column with the ghost at {tile}.', { tile: tileName(ghost) });
}
