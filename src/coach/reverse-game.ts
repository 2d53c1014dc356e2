import type { Result } from '../core/result.ts';
import type { WordOptions } from '../games/word-options.ts';

/** What the player said to one of the computer's guesses. */
export interface Answer {
  readonly guess: string;
  /** The bulls and the cows, or the places that a letter holds, counted from 0. */
  readonly reply: readonly number[];
}

export interface ReverseGameOptions extends WordOptions {
  /** The length of the secret, or of each word of a phrase. */
  readonly lengths?: readonly number[] | undefined;
  readonly lives?: number | undefined;
  readonly symbols?: string | undefined;
  readonly repeats?: boolean | undefined;
}

/** A game turned round: the secret is in the player's head, so views are built from their answers. */
export interface ReverseGame<View> {
  /** The view before the first guess. */
  blank(options: ReverseGameOptions): Result<View>;
  viewAfter(blank: View, answers: readonly Answer[]): View;
  /** Whether any secret at all would give these answers, in a dictionary or not. */
  isPossible(blank: View, answers: readonly Answer[]): boolean;
  ending(view: View): { readonly kind: 'won' | 'lost'; readonly message: string } | undefined;
  /** Reads a reply as it is typed. */
  read(blank: View, text: string): Result<number[]>;
  describe(reply: readonly number[]): string;
}
