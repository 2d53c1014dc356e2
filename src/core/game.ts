import type { Chance } from './chance.ts';
import type { Result } from './result.ts';

export type Status = 'playing' | 'won' | 'lost';

/** The rule settings and the secret, as plain JSON. `rules` is the version of the rules that play it. */
export interface Puzzle {
  readonly rules: number;
  /** One of the game's `variants`. The plain game has none. */
  readonly variant?: string | undefined;
}

export interface Step<State> {
  readonly state: State;
  /** The move in its canonical spelling, which is what a record stores. */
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
  /**
   * The secret, written as the options take it. Where it depends on play, it is one that fits `state`,
   * so two players of one puzzle may have different answers.
   */
  answer?(puzzle: P, state?: State): string;
  /** What a result is ranked by, lowest first: misses or moves. */
  cost(view: View): number;
  /** How a finished game came about, in sentences: an adversary's dodges, or a logic puzzle's solution. */
  explain?(state: State): readonly string[];
  /** What seat number `seat`, counted from 1, holds for the whole game. */
  hand?(state: State, seat: number): Hand | undefined;
  /**
   * Other ways to play, chosen by `variant` in the options and in the puzzle. A variant has the game's
   * views and moves, so it shares its screens. Build it from the game, replacing only what differs.
   */
  readonly variants?: Readonly<Record<string, Game<unknown, View, Hand>>>;
}

/** The variant that options or a puzzle name, or else the plain game, which refuses an unknown name. */
export function variantOf<View, Hand>(
  game: Game<unknown, View, Hand>,
  input: unknown,
): Game<unknown, View, Hand> {
  const { variants = {} } = game;
  const name = (input as Partial<Puzzle> | null | undefined)?.variant;
  return (typeof name === 'string' && Object.hasOwn(variants, name) && variants[name]) || game;
}

/** A game's sentences, shared by every front end. */
export interface Wording<View> {
  rules(): readonly string[];
  opening(view: View): string;
  /** One short sentence on the move that led from `before` to `view`. */
  move(view: View, before: View): string;
  ending(view: View, status: Status, answer: string | undefined): string;
}
