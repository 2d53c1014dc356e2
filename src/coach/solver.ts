import { type Refusal, type Result, refuse } from '../core/result.ts';
import type { GameId } from '../games/catalogue.ts';
import { msg } from '../i18n/messages.ts';
import type { Entry } from '../words/entry.ts';
import type { Deduction } from './logic/deduction.ts';

/** The games of deduction. Bingo is all chance. */
export type CoachedId = Exclude<GameId, 'bingo'>;

/** How many secrets fit a view. */
export interface CandidateCount {
  /** 0 where the secret is none of the words that the solver knows. */
  readonly possibilities: number;
  /** Whether there were too many to count, so that the figure comes from a sample. */
  readonly estimated: boolean;
  /** In a game of words, where they come from, in English: "the list in play", "the English dictionary". */
  readonly source?: string;
}

export interface Hint extends CandidateCount {
  /** As it would be typed. */
  readonly move: string;
  /** Why, in the interface's language. */
  readonly reason: string;
  /** Proved: no move takes fewer guesses or flips on average, or in Hangman wins more often. */
  readonly optimal: boolean;
  /** In Ghost Hunt, rows of each tile's chance of a ghost, from 0 to 1. Null where it is flipped. */
  readonly chances?: readonly (readonly (number | null)[])[];
  /** In a logic puzzle, the steps to the answer. Show a person one at a time, and not `move`, which is the answer. */
  readonly deductions?: readonly Deduction[];
}

/** Sees what a player sees and no more. The same view always gets the same hint. */
export interface Solver<View> {
  hint(view: View): Promise<Result<Hint>>;
}

export interface SolverOptions {
  /** The list in play. Without it, or once none of it fits, the solver uses a dictionary. */
  readonly words?: readonly (string | Entry)[] | undefined;
}

/** A solver, with the extra methods that a review needs. */
export interface Coach<View> extends Solver<View> {
  countCandidates(view: View): Promise<CandidateCount>;
  /** Whether two moves are equally good by symmetry, such as mirror images. */
  areEquivalent(view: View, move: string, other: string): Promise<boolean>;
  /** What `move` overlooks of what `view` already shows, if anything. */
  oversight(view: View, move: string): Promise<string | undefined>;
}

export function nothingFits(): Refusal {
  return refuse('contradiction', msg('No secret fits all of these answers, so one of them is mistaken.'));
}

/** A hint for a logic puzzle, whose reason is its first deduction. */
export function withDeductions(hint: Hint, deductions: readonly Deduction[]): Hint {
  return { ...hint, reason: deductions[0]?.text ?? hint.reason, deductions };
}
