import { asciiDigits } from '../core/digits.ts';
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

/** A game in which the computer guesses. Only the player knows the secret, so views are built from their answers. */
export interface ReverseGame<View> {
  /** The view before the first guess. */
  initialView(options: ReverseGameOptions): Result<View>;
  viewAfter(initial: View, answers: readonly Answer[]): View;
  /** Whether any secret at all would give these answers, in a dictionary or not. */
  isPossible(initial: View, answers: readonly Answer[]): boolean;
  ending(view: View): { readonly kind: 'won' | 'lost'; readonly message: string } | undefined;
  /** Reads a reply as it is typed. */
  parseReply(initial: View, text: string): Result<number[]>;
  describeReply(reply: readonly number[]): string;
}

/** Reads typed lengths, such as "3 5". Anything but digits gives NaN, which `initialView` refuses. */
export function parseLengths(text: string): number[] {
  return (asciiDigits(text).match(/[^\s,،]+/g) ?? []).map((part) =>
    /^\d+$/.test(part) ? Number(part) : Number.NaN,
  );
}
