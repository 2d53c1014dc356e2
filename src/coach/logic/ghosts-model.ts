import { sample } from '../../core/random.ts';
import { kindAt, type Tile, tileName } from '../../games/ghosts/board.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import { range } from '../collections.ts';
import { tileAt } from '../ghosts/boards.ts';
import { type Constraint, holds, type System } from './constraints.ts';
import type { LogicModel } from './generate.ts';

// Fact number n says that tile number n hides a ghost.

export type GhostsSource =
  | { readonly kind: 'empty' | 'treat' | 'turned'; readonly tile: string }
  | { readonly kind: 'row' | 'column'; readonly index: number }
  | { readonly kind: 'total' };

function tilesWhere(size: number, test: (tile: Tile) => boolean): number[] {
  return range(size * size)
    .filter((number) => test(tileAt(size, number)))
    .map(holds);
}

function rulesOf(size: number, ghosts: number): System<GhostsSource> {
  const lines = (['row', 'column'] as const).flatMap((kind) =>
    range(size).map(
      (index): Constraint<GhostsSource> => ({
        literals: tilesWhere(size, (tile) => tile[kind] === index),
        min: ghosts === size ? 1 : 0,
        max: 1,
        source: { kind, index },
        role: 'rule',
      }),
    ),
  );
  const facts = size * size;
  const literals = range(facts).map(holds);
  return {
    facts,
    answer: { facts, size: ghosts },
    constraints: [{ literals, min: ghosts, max: ghosts, source: { kind: 'total' }, role: 'total' }, ...lines],
  };
}

function constraintsOf(size: number, number: number, kind: 'empty' | 'treat'): Constraint<GhostsSource>[] {
  const clue = tileAt(size, number);
  const tile = tileName(clue);
  const literals = tilesWhere(size, (other) => kindAt(other, [clue]) === 'treat');
  const [min, max] = kind === 'empty' ? [0, 0] : [1, literals.length];
  return [
    { literals: [holds(number)], min: 0, max: 0, source: { kind: 'turned', tile }, role: 'obvious' },
    { literals, min, max, source: { kind, tile }, role: 'clue' },
  ];
}

/** The game's rules, and the tiles that were turned at the start. */
export function ghostsSystem({ tiles, ghosts, flipped }: GhostsView): System<GhostsSource> {
  const size = tiles.length;
  const rules = rulesOf(size, ghosts);
  const clues = tiles.flat().flatMap((kind, number) => {
    const isClue = kind !== null && kind !== 'ghost' && !flipped.includes(tileName(tileAt(size, number)));
    return isClue ? constraintsOf(size, number, kind) : [];
  });
  return { ...rules, constraints: [...rules.constraints, ...clues] };
}

export function ghostsModel(size: number, count: number): LogicModel {
  const clues = range(size * size).map((number) => {
    const name = tileName(tileAt(size, number));
    return {
      empty: { name, constraints: constraintsOf(size, number, 'empty') },
      treat: { name, constraints: constraintsOf(size, number, 'treat') },
    };
  });
  return {
    rules: rulesOf(size, count),
    choices: { easy: 3, medium: 1, hard: 1 },
    draw(random) {
      const columns = sample(size, count, random);
      const ghosts = sample(size, count, random).map((row, index) => ({
        row,
        column: columns[index] as number,
      }));
      const available = clues.flatMap((clue, number) => {
        const kind = kindAt(tileAt(size, number), ghosts);
        return kind === 'ghost' ? [] : clue[kind];
      });
      return {
        secret: ghosts.map(tileName).sort().join(','),
        nextClue(taken) {
          const left = available.filter((clue) => !taken.includes(clue));
          return left.length > 0 ? left[random.below(left.length)] : undefined;
        },
      };
    },
  };
}
