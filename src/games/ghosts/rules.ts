import { readCommand, unknownCommand } from '../../core/command.ts';
import type { Game } from '../../core/game.ts';
import { ok, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { VariantView } from '../variants.ts';
import { kindAt, readTile, type Tile, type TileKind, tileName } from './board.ts';
import {
  deal,
  type GhostsOptions,
  type GhostsPuzzle,
  parseOptions,
  parsePuzzle,
  readGhosts,
} from './puzzle.ts';

export interface GhostsView extends VariantView {
  /** Rows of tiles, null until flipped. */
  readonly tiles: readonly (readonly (TileKind | null)[])[];
  readonly found: number;
  readonly flips: number;
  /** How many ghosts there are in all. */
  readonly ghosts: number;
  /** The most flips allowed, or null for no limit. */
  readonly limit: number | null;
  /** The flipped tiles' names, in order. A logic puzzle's clues show in `tiles` but are not among them. */
  readonly flipped: readonly string[];
}

export interface GhostsState {
  readonly puzzle: GhostsPuzzle;
  readonly ghosts: readonly Tile[];
  readonly flipped: readonly string[];
}

function foundCount({ ghosts, flipped }: GhostsState): number {
  return ghosts.filter((ghost) => flipped.includes(tileName(ghost))).length;
}

export const ghosts: Game<GhostsOptions, GhostsView, never, GhostsPuzzle, GhostsState> = {
  id: 'ghosts',
  rules: 1,
  codeFields: ['rules', 'size', 'at', 'limit'],
  parseOptions,
  deal,
  parsePuzzle,

  start(puzzle) {
    const hidden = readGhosts(puzzle.at, puzzle.size);
    if (!hidden.ok) throw new Error(`Unchecked puzzle: ${hidden.message}`);
    return { puzzle, ghosts: hidden.value, flipped: [] };
  },

  play(state, move) {
    const command = readCommand(move);
    if (command) return unknownCommand(command);
    const tile = readTile(move, state.puzzle.size);
    if (!tile.ok) return tile;
    const name = tileName(tile.value);
    if (state.flipped.includes(name))
      return refuse('already-tried', msg('{tile} is already flipped.', { tile: name }));
    return ok({ state: { ...state, flipped: [...state.flipped, name] }, move: name });
  },

  status(state) {
    if (foundCount(state) === state.ghosts.length) return 'won';
    return state.flipped.length === state.puzzle.limit ? 'lost' : 'playing';
  },

  view(state) {
    const side = Array.from({ length: state.puzzle.size }, (_, index) => index);
    const flipped = new Set(state.flipped);
    const shown = (tile: Tile) => (flipped.has(tileName(tile)) ? kindAt(tile, state.ghosts) : null);
    return {
      tiles: side.map((row) => side.map((column) => shown({ row, column }))),
      found: foundCount(state),
      flips: flipped.size,
      ghosts: state.ghosts.length,
      limit: state.puzzle.limit ?? null,
      flipped: [...flipped],
    };
  },

  answer: (puzzle) => puzzle.at,
  cost: (view) => view.flips,
};
