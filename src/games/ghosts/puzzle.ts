import * as v from 'valibot';
import type { Chance } from '../../core/chance.ts';
import { sample } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { oneOf, singleLine, strictFields, validate, wholeNumber } from '../../core/validate.ts';
import { msg } from '../../i18n/messages.ts';
import type { VariantOptions } from '../variants.ts';
import { readTile, type Tile, tileName } from './board.ts';

export const DEFAULT_SIZE = 5;
export const DEFAULT_GHOSTS = 3;
export const MIN_SIZE = 2;
export const MAX_SIZE = 12;

export interface GhostsOptions extends VariantOptions {
  readonly size?: number | undefined;
  readonly ghosts?: number | undefined;
  /** Hiding places of your own, like `A1,C2,E5`. */
  readonly at?: string | undefined;
  /** The most flips allowed. */
  readonly limit?: number | undefined;
}

export interface GhostsPuzzle {
  readonly rules: 1;
  readonly size: number;
  readonly at: string;
  readonly limit?: number | undefined;
}

const sizeSchema = wholeNumber(msg('The size'), MIN_SIZE, MAX_SIZE);
const atSchema = singleLine(msg("The ghosts' tiles"), 200);
const limitSchema = v.optional(wholeNumber(msg('The limit'), 1, 1000));

const optionsSchema = strictFields({
  size: v.optional(sizeSchema),
  ghosts: v.optional(wholeNumber(msg('The number of ghosts'), 1, MAX_SIZE)),
  at: v.optional(atSchema),
  limit: limitSchema,
});

const puzzleSchema = strictFields({
  rules: oneOf(msg('The version of its rules'), [1]),
  size: sizeSchema,
  at: atSchema,
  limit: limitSchema,
});

export function parseOptions(input: unknown): Result<GhostsOptions> {
  return validate(optionsSchema, input, 'bad-option');
}

export function parsePuzzle(input: unknown): Result<GhostsPuzzle> {
  const puzzle = validate(puzzleSchema, input, 'damaged');
  if (!puzzle.ok) return puzzle;
  const ghosts = readGhosts(puzzle.value.at, puzzle.value.size);
  return ghosts.ok ? puzzleOf(puzzle.value.size, ghosts.value, puzzle.value.limit) : ghosts;
}

export function readGhosts(at: string, size: number): Result<Tile[]> {
  const ghosts: Tile[] = [];
  for (const name of at.split(',')) {
    const tile = readTile(name.trim(), size);
    if (!tile.ok) return refuse('bad-option', tile);
    const { row, column } = tile.value;
    const other = ghosts.find((ghost) => ghost.row === row || ghost.column === column);
    if (other) {
      const [first, second] = [tileName(other), tileName(tile.value)];
      return refuse(
        'bad-option',
        other.row === row
          ? msg('{first} and {second} share a row, which no two ghosts may.', { first, second })
          : msg('{first} and {second} share a column, which no two ghosts may.', { first, second }),
      );
    }
    ghosts.push(tile.value);
  }
  return ok(ghosts);
}

export function deal(options: GhostsOptions, { random }: Chance): Result<GhostsPuzzle> {
  const { size = DEFAULT_SIZE, at, limit } = options;
  if (at !== undefined) {
    const placed = readGhosts(at, size);
    if (!placed.ok) return placed;
    const { length } = placed.value;
    if ((options.ghosts ?? length) === length) return puzzleOf(size, placed.value, limit);
    return refuse(
      'bad-option',
      msg(
        'You named {length, plural, one {# tile} other {# tiles}}, but asked for {ghosts, plural, one {# ghost} other {# ghosts}}.',
        { length, ghosts: options.ghosts ?? length },
      ),
    );
  }
  const count = options.ghosts ?? Math.min(DEFAULT_GHOSTS, size);
  if (count > size) {
    return refuse(
      'bad-option',
      msg(
        'A {size}×{size} board holds at most {size} ghosts, not {count}, because no two share a row or column.',
        { size, count },
      ),
    );
  }
  const columns = sample(size, count, random);
  const ghosts = sample(size, count, random).map((row, index) => ({ row, column: columns[index] as number }));
  return puzzleOf(size, ghosts, limit);
}

function puzzleOf(size: number, ghosts: readonly Tile[], limit: number | undefined): Result<GhostsPuzzle> {
  if (limit !== undefined && limit < ghosts.length) {
    return refuse(
      'bad-option',
      msg('A limit of {limit, plural, one {# flip} other {# flips}} is too few to find {ghosts} ghosts.', {
        limit,
        ghosts: ghosts.length,
      }),
    );
  }
  const at = ghosts.map(tileName).sort().join(',');
  return ok({ rules: 1, size, at, ...(limit !== undefined && { limit }) });
}
