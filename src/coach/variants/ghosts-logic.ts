import type { Game } from '../../core/game.ts';
import { refuse } from '../../core/result.ts';
import { kindAt, readTile, tileName } from '../../games/ghosts/board.ts';
import type { GhostsOptions, GhostsPuzzle } from '../../games/ghosts/puzzle.ts';
import { type GhostsState, type GhostsView, ghosts } from '../../games/ghosts/rules.ts';
import { msg } from '../../i18n/messages.ts';
import { generate } from '../logic/generate.ts';
import { ghostsDeductions } from '../logic/ghosts-deductions.ts';
import { ghostsModel, ghostsSystem } from '../logic/ghosts-model.ts';
import { parseVariantOptions, splitFields } from './fields.ts';
import {
  BAD_CLUES,
  ifOneSolution,
  type LogicFields,
  logicOptionFields,
  logicPuzzleFields,
  NO_PUZZLE,
} from './logic.ts';

type Puzzle = GhostsPuzzle & LogicFields;

/** Proving that one answer fits takes too long on a larger board. */
const MAX_SIZE = 8;
const TOO_LARGE = refuse('bad-option', msg('A logic puzzle has a size of at most {max}.', { max: MAX_SIZE }));

/** The plain game, in which the clues were the first flips. */
function start(puzzle: Puzzle): GhostsState {
  return { ...ghosts.start(puzzle), flipped: puzzle.clues };
}

function view(state: GhostsState): GhostsView {
  const { variant, difficulty, clues } = state.puzzle as Puzzle;
  const flipped = state.flipped.slice(clues.length);
  return {
    ...ghosts.view(state),
    flipped,
    flips: flipped.length,
    limit: state.ghosts.length,
    variant,
    difficulty,
  };
}

export const ghostsLogic: Game<
  GhostsOptions & Omit<LogicFields, 'clues'>,
  GhostsView,
  never,
  Puzzle,
  GhostsState
> = {
  ...ghosts,
  parseOptions: (input) =>
    parseVariantOptions(input, logicOptionFields, ['at', 'limit'], ghosts.parseOptions),

  deal({ variant, difficulty, ...options }, chance) {
    const plain = ghosts.deal(options, chance);
    if (!plain.ok) return plain;
    const { size, at } = plain.value;
    if (size > MAX_SIZE) return TOO_LARGE;
    const generated = generate(ghostsModel(size, at.split(',').length), difficulty, chance.random);
    if (!generated) return NO_PUZZLE;
    const { secret, ...found } = generated;
    return ghostsLogic.parsePuzzle({ ...plain.value, at: secret, variant, ...found });
  },

  parsePuzzle(input) {
    const fields = splitFields(logicPuzzleFields, input, 'damaged');
    if (!fields.ok) return fields;
    const plain = ghosts.parsePuzzle(fields.value.rest);
    if (!plain.ok) return plain;
    const puzzle = { ...plain.value, ...fields.value.own };
    if (puzzle.size > MAX_SIZE) return TOO_LARGE;
    const state = start(puzzle);
    const areLegal = puzzle.clues.every((clue, index) => {
      const tile = readTile(clue, puzzle.size);
      const isNew = puzzle.clues.indexOf(clue) === index;
      return (
        tile.ok && isNew && tileName(tile.value) === clue && kindAt(tile.value, state.ghosts) !== 'ghost'
      );
    });
    return areLegal ? ifOneSolution(puzzle, ghostsSystem(view(state))) : BAD_CLUES;
  },

  start,

  status(state) {
    const { found, flips } = view(state);
    if (flips > found) return 'lost';
    return found === state.ghosts.length ? 'won' : 'playing';
  },

  view,
  explain: (state) => ghostsDeductions(view(start(state.puzzle as Puzzle))).map(({ text }) => text),
};
