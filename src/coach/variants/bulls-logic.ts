import type { Game } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { type BullsOptions, type BullsPuzzle, codeRules } from '../../games/bulls/puzzle.ts';
import { type BullsState, type BullsView, bulls } from '../../games/bulls/rules.ts';
import { msg } from '../../i18n/messages.ts';
import { bullsDeductions } from '../logic/bulls-deductions.ts';
import { bullsModel, bullsSystem } from '../logic/bulls-model.ts';
import { generate } from '../logic/generate.ts';
import { parseWithPreset } from './bulls-options.ts';
import { parseVariantOptions, splitFields } from './fields.ts';
import {
  BAD_CLUES,
  ifOneSolution,
  type LogicFields,
  logicOptionFields,
  logicPuzzleFields,
  NO_PUZZLE,
} from './logic.ts';

type Puzzle = BullsPuzzle & LogicFields;

/** With more, a puzzle takes up to a second to deal. */
const MAX_SYMBOLS = 16;
const TOO_LARGE = refuse(
  'bad-option',
  msg('A logic puzzle has at most {max} symbols.', { max: MAX_SYMBOLS }),
);

/** The plain game after the clues, with one guess left. */
function afterClues(puzzle: Puzzle): Result<BullsState> {
  let state = bulls.start({ ...puzzle, limit: puzzle.clues.length + 1 });
  for (const clue of puzzle.clues) {
    const step = bulls.play(state, clue);
    if (!step.ok || bulls.status(step.value.state) !== 'playing') return BAD_CLUES;
    state = step.value.state;
  }
  return ok(state);
}

function view(state: BullsState): BullsView {
  const { variant, difficulty, clues } = state.puzzle as Puzzle;
  return { ...bulls.view(state), variant, difficulty, given: clues.length };
}

export const bullsLogic: Game<
  BullsOptions & Omit<LogicFields, 'clues'>,
  BullsView,
  never,
  Puzzle,
  BullsState
> = {
  ...bulls,
  parseOptions: (input) =>
    parseVariantOptions(input, logicOptionFields, ['secret', 'words', 'limit', 'hard'], parseWithPreset),

  deal({ variant, difficulty, ...options }, chance) {
    const plain = bulls.deal(options, chance);
    if (!plain.ok) return plain;
    const rules = codeRules(plain.value);
    if (rules.symbols.length > MAX_SYMBOLS) return TOO_LARGE;
    const generated = generate(bullsModel(rules), difficulty, chance.random);
    return generated ? bullsLogic.parsePuzzle({ ...plain.value, variant, ...generated }) : NO_PUZZLE;
  },

  parsePuzzle(input) {
    const fields = splitFields(logicPuzzleFields, input, 'damaged');
    if (!fields.ok) return fields;
    const plain = bulls.parsePuzzle(fields.value.rest);
    if (!plain.ok) return plain;
    const puzzle = { ...plain.value, ...fields.value.own };
    const state = puzzle.lang === undefined ? afterClues(puzzle) : BAD_CLUES;
    return state.ok ? ifOneSolution(puzzle, bullsSystem(view(state.value))) : state;
  },

  start(puzzle) {
    const state = afterClues(puzzle);
    if (!state.ok) throw new Error(`Unchecked puzzle: ${state.message}`);
    return state.value;
  },

  view,
  explain: (state) => bullsDeductions(view(state)).map(({ text }) => text),
};
