import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Difficulty } from '../../games/variants.ts';
import { msg } from '../../i18n/messages.ts';
import { hasOneSolution, type System } from '../logic/constraints.ts';
import { MAX_CLUES } from '../logic/generate.ts';
import { difficultySchema, textList } from './fields.ts';

// What the logic puzzles of both games share.

export interface LogicFields {
  readonly variant: 'logic';
  readonly difficulty: Difficulty;
  /** Moves that are already made. */
  readonly clues: readonly string[];
}

export const logicOptionFields = {
  variant: v.literal('logic'),
  difficulty: v.optional(difficultySchema, 'easy'),
};

export const logicPuzzleFields = {
  variant: v.literal('logic'),
  difficulty: difficultySchema,
  clues: textList(MAX_CLUES),
};

export const NO_PUZZLE = refuse('no-puzzle', msg('These settings give no logic puzzle. Try smaller ones.'));
export const BAD_CLUES = refuse('damaged', msg('Its clues do not lead to one answer.'));

export function ifOneSolution<Puzzle>(puzzle: Puzzle, system: System): Result<Puzzle> {
  // A search that is cut short proves nothing, and must not lock anyone out of a saved game.
  return hasOneSolution(system) === false ? BAD_CLUES : ok(puzzle);
}
