import type { Chance } from './chance.ts';
import type { Result } from './result.ts';

export type Status = 'playing' | 'won' | 'lost';

/** The rule settings and the secret, as plain JSON. `rules` is the version of the rules that play it. */
export interface Puzzle {
  readonly rules: number;
}

export interface Step<State> {
  readonly state: State;
  /** The move in its one standard spelling, which is what a record keeps. */
  readonly move: string;
}

/** A game's rules. Every member is pure, and knows nothing of screens, sockets or clocks. */
export interface Game<
  Options = unknown,
  View = object,
  Hand = unknown,
  P extends Puzzle = Puzzle,
  State = unknown,
> {
  readonly id: string;
  /** The newest version of the rules. Puzzles of every older one still play. */
  readonly rules: number;
  /** The order of a puzzle's fields in a puzzle code. Add only at the end. */
  readonly codeFields: readonly string[];
  parseOptions(input: unknown): Result<Options>;
  /** The only use of chance. */
  deal(options: Options, chance: Chance): Result<P>;
  parsePuzzle(input: unknown): Result<P>;
  start(puzzle: P): State;
  /** Reads one trimmed move of a game in progress. A refusal never depends on the secret. */
  play(state: State, move: string): Result<Step<State>>;
  status(state: State): Status;
  /** What players may know, built from named fields and never by spreading the state. */
  view(state: State): View;
  /** The secret, written as the options take it. */
  answer?(puzzle: P): string;
  /** What a result is ranked by, lowest first: misses or moves. */
  cost(view: View): number;
  /** What seat number `seat`, counted from 1, holds for the whole game. */
  hand?(state: State, seat: number): Hand | undefined;
}

/** What every front end says about a game, so that all say the same. */
export interface Wording<View> {
  rules(): readonly string[];
  opening(view: View): string;
  /** One short sentence on the move that led from `before` to `view`. */
  move(view: View, before: View): string;
  ending(view: View, status: Status, answer: string | undefined): string;
}
