import { type Random, shuffled } from '../../core/random.ts';
import { DIFFICULTIES, type Difficulty } from '../../games/variants.ts';
import { minBy, range } from '../collections.ts';
import { type Constraint, hasOneSolution, isSolved, knowing, type System } from './constraints.ts';
import { advance, countKnown, MAX_CHAIN, solutionSteps, spokenSteps } from './steps.ts';

// Seeds and daily puzzles depend on every detail of this file. Fixtures freeze its output.

export interface Clue {
  /** As a move is written: a guess or a tile. */
  readonly name: string;
  readonly constraints: readonly Constraint[];
}

/** What a game gives the generator. */
export interface LogicModel {
  readonly rules: System;
  /** How many clues are compared for each that is added. More give fewer and stronger clues. */
  readonly choices: Readonly<Record<Difficulty, number>>;
  /** A secret, and a source of clues to it, which gives undefined once it has none left. */
  draw(random: Random): { readonly secret: string; nextClue(taken: readonly Clue[]): Clue | undefined };
}

export interface Generated {
  readonly secret: string;
  readonly clues: readonly string[];
  readonly difficulty: Difficulty;
}

export const MAX_CLUES = 40;
const MAX_SUPPOSITIONS = 3;
/** Bounds the time spent on settings that seldom or never give the wanted grade. Each clue tried is a step. */
const STEPS = 2000;

function systemWith({ rules }: LogicModel, clues: readonly Clue[]): System {
  const constraints = rules.constraints.slice();
  for (const clue of clues) constraints.push(...clue.constraints);
  return { ...rules, constraints };
}

/** The simplest techniques that solve the puzzle. Undefined if it needs more than a person can follow. */
function gradeOf(system: System, hardest: Difficulty): Difficulty | undefined {
  const known = knowing(system);
  for (const difficulty of ['easy', 'medium'] as const) {
    advance(system, known, difficulty);
    if (isSolved(system, known)) return difficulty;
    if (difficulty === hardest) return undefined;
  }
  const suppositions = solutionSteps(system, known)?.filter(({ chain }) => chain);
  const isFair =
    suppositions &&
    suppositions.length <= MAX_SUPPOSITIONS &&
    suppositions.every(({ chain }) => spokenSteps(chain).length <= MAX_CHAIN);
  return isFair ? 'hard' : undefined;
}

/**
 * A puzzle that one secret fits, and that has no needless clue. Some settings have none of the wanted
 * difficulty: it then gives the nearest that it found, with its true grade.
 */
export function generate(model: LogicModel, wanted: Difficulty, random: Random): Generated | undefined {
  const distance = (difficulty: Difficulty) =>
    Math.abs(DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf(wanted));
  const spent = { steps: 0 };
  let nearest: Generated | undefined;
  while (spent.steps < STEPS) {
    const { secret, nextClue } = model.draw(random);
    const enough = gatherClues(model, wanted, (taken) => {
      spent.steps++;
      return nextClue(taken);
    });
    const clues = enough && dropNeedless(model, shuffled(enough, random));
    // Suppositions are slow to find, so they are looked for only if the result could be of use.
    const difficulty = clues && gradeOf(systemWith(model, clues), nearest ? wanted : 'hard');
    if (!difficulty || (nearest && distance(nearest.difficulty) <= distance(difficulty))) continue;
    nearest = { secret, clues: clues.map(({ name }) => name), difficulty };
    if (difficulty === wanted) break;
  }
  return nearest;
}

/** Adds clues until the wanted techniques find the secret, or for a hard puzzle until only one fits. */
function gatherClues(
  model: LogicModel,
  wanted: Difficulty,
  nextClue: (taken: readonly Clue[]) => Clue | undefined,
): Clue[] | undefined {
  const clues: Clue[] = [];
  let known = knowing(model.rules);
  while (clues.length < MAX_CLUES) {
    const tried = range(model.choices[wanted]).flatMap(() => {
      const clue = nextClue(clues);
      if (!clue) return [];
      const after = known.slice();
      advance(systemWith(model, [...clues, clue]), after, 'easy');
      return { clue, after };
    });
    if (tried.length === 0) return undefined;
    const best = minBy(tried, ({ after }) => -countKnown(after));
    clues.push(best.clue);
    known = best.after;
    const system = systemWith(model, clues);
    if (wanted === 'medium') advance(system, known, wanted);
    if (isSolved(system, known) || (wanted === 'hard' && hasOneSolution(system))) return clues;
  }
  return undefined;
}

/** One pass is enough: a clue that is needed beside many others is also needed beside fewer. */
function dropNeedless(model: LogicModel, clues: readonly Clue[]): readonly Clue[] | undefined {
  let left = clues;
  for (const clue of clues) {
    const others = left.filter((other) => other !== clue);
    const isNeedless = hasOneSolution(systemWith(model, others));
    if (isNeedless === undefined) return undefined;
    if (isNeedless) left = others;
  }
  return left;
}
