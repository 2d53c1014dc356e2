import { type Refusal, type Result, refuse } from '../core/result.ts';
import type { Entry } from '../words/entry.ts';

/** How many secrets fit a view. */
export interface Standing {
  /** 0 where the secret is none of the words that the solver knows. */
  readonly possibilities: number;
  /** Whether there were too many to count, so that the figure comes from a sample. */
  readonly estimated: boolean;
  /** In a game of words, where they come from: "the list in play", "the English dictionary". */
  readonly source?: string;
}

export interface Hint extends Standing {
  /** As it would be typed. */
  readonly move: string;
  /** Why, in plain English. */
  readonly reason: string;
  /** Proved: no move takes fewer guesses or flips on average, or in Hangman wins more often. */
  readonly optimal: boolean;
  /** In Ghost Hunt, rows of each tile's chance of a ghost, from 0 to 1. Null where it is flipped. */
  readonly chances?: readonly (readonly (number | null)[])[];
}

/** Sees what a player sees and no more. The same view always gets the same hint. */
export interface Solver<View> {
  hint(view: View): Promise<Result<Hint>>;
}

export interface SolverOptions {
  /** The list in play. Without it, or once none of it fits, the solver turns to a dictionary. */
  readonly words?: readonly (string | Entry)[] | undefined;
}

/** A solver, with what a review asks of it. */
export interface Coach<View> extends Solver<View> {
  standing(view: View): Promise<Standing>;
  /** Whether two moves are plainly as good as each other: mirror images, say. */
  areAlike(view: View, move: string, other: string): Promise<boolean>;
  /** What `move` overlooks of what `view` already shows, if anything. */
  oversight(view: View, move: string): Promise<string | undefined>;
}

export function nothingToSolve(): Refusal {
  return refuse('game-over', 'This game is over.');
}

export function nothingFits(): Refusal {
  return refuse('contradiction', 'No secret fits all of these answers, so one of them is mistaken.');
}
