import { type Book, writeBook } from '../book.ts';
import { groupBy, range } from '../collections.ts';
import { entropyCost } from '../entropy.ts';
import {
  type CandidateMove,
  keyOf,
  type Position,
  type Problem,
  Search,
  type Solution,
  StepBudget,
} from '../search.ts';
import { allCodes, type Code, Scorer, type Shape, winningReply } from './codes.ts';
import { DistinctGuesses, placePermutations, type Symmetry, stabiliser } from './symmetry.ts';

/** Every code of a shape that is small enough to try them all as guesses. */
export class CodeSpace {
  readonly shape: Shape;
  readonly codes: readonly Code[];
  readonly distinct: DistinctGuesses;
  readonly symmetries: readonly Symmetry[];
  // Only a search needs these, and a game's first hint seldom searches.
  #scorer: Scorer | undefined;
  #numbers: Map<Code, number> | undefined;

  constructor(shape: Shape) {
    this.shape = shape;
    this.codes = allCodes(shape);
    this.distinct = new DistinctGuesses(shape, this.codes);
    this.symmetries = placePermutations(shape.length);
  }

  code(number: number): Code {
    return this.codes[number] as Code;
  }

  /** `code` is one of the arrays in `codes`, not a copy. */
  numberOf(code: Code): number {
    this.#numbers ??= new Map(this.codes.map((one, number) => [one, number]));
    return this.#numbers.get(code) as number;
  }

  /** The reply to every guess, if this is the secret. */
  replies(secret: number): Uint8Array {
    this.#scorer ??= new Scorer(this.shape, this.codes);
    return this.#scorer.replies(this.code(secret));
  }
}

export interface CodePosition extends Position {
  /** Worked out only for the positions that are searched. */
  symmetries(): readonly Symmetry[];
  /** No guess splits these secrets into more parts than this, the win aside. */
  branching: number;
}

/** What one guess costs the search beside scoring, and what one position does, in scores. */
const STEPS_PER_GUESS = 16;
const STEPS_PER_PART = 60;

/** The fewest guesses, summed over all secrets. Secrets and moves are numbers in the space. */
export class CodeProblem implements Problem<CodePosition> {
  readonly #space: CodeSpace;
  readonly #budget: StepBudget;
  readonly #win: number;
  readonly #rows = new Map<number, Uint8Array>();
  readonly #sizes: Int32Array;

  constructor(space: CodeSpace, budget: StepBudget) {
    this.#space = space;
    this.#budget = budget;
    this.#win = winningReply(space.shape);
    this.#sizes = new Int32Array(this.#win + 1);
  }

  start(secrets: readonly number[], guesses: readonly Code[]): CodePosition {
    const symmetries = guesses.reduce(stabiliser, this.#space.symmetries);
    const { length } = this.#space.shape;
    const scores = ((length + 1) * (length + 2)) / 2;
    // One score is the win, and all bulls but for one cow cannot happen.
    return { secrets, lowerBound: 0, symmetries: () => symmetries, branching: scores - 2 };
  }

  key({ secrets }: CodePosition): string {
    return keyOf(secrets);
  }

  /** A secret that tells all the others apart cannot be beaten, and next best is one that leaves a pair. */
  trivialSolution({ secrets, branching }: CodePosition): Solution | undefined {
    const count = secrets.length;
    if (count <= 2) return { move: secrets[0] as number, cost: 2 * count - 1 };
    if (count > branching + 2) return undefined;
    this.#budget.spend(count * count * 4);
    let nextBest: Solution | undefined;
    for (const move of secrets) {
      const row = this.#row(move);
      let parts = 0;
      this.#sizes.fill(0);
      for (const secret of secrets) if ((this.#sizes[row[secret] as number] as number)++ === 0) parts++;
      if (parts === count) return { move, cost: 2 * count - 1 };
      if (parts === count - 1) nextBest ??= { move, cost: 2 * count };
    }
    return nextBest;
  }

  choices(position: CodePosition, upperBound: number): CandidateMove[] {
    const { secrets } = position;
    const space = this.#space;
    const codes = secrets.map((secret) => space.code(secret));
    const guesses = space.distinct.among(position.symmetries(), codes);
    this.#budget.spend(guesses.length * (secrets.length + STEPS_PER_GUESS) + space.codes.length * 4);
    const rows = secrets.map((secret) => this.#row(secret));
    const lowerBounds = lowerBoundsBySize(position.branching, secrets.length);
    const sizes = this.#sizes.fill(0);
    const win = this.#win;
    const replies = new Uint8Array(win + 1);
    const choices: (CandidateMove & { entropy: number })[] = [];
    let branching = 0;

    for (const move of guesses) {
      let parts = 0;
      for (let secret = 0; secret < rows.length; secret++) {
        const reply = (rows[secret] as Uint8Array)[move] as number;
        if ((sizes[reply] as number)++ === 0 && reply !== win) replies[parts++] = reply;
      }
      let lowerBound = secrets.length;
      let left = 0;
      for (let part = 0; part < parts; part++) {
        const size = sizes[replies[part] as number] as number;
        lowerBound += lowerBounds[size] as number;
        left += entropyCost(size);
        sizes[replies[part] as number] = 0;
      }
      if (parts > branching) branching = parts;
      if (lowerBound < upperBound && parts + (sizes[win] as number) > 1)
        choices.push({ move, lowerBound, entropy: left });
      sizes[win] = 0;
    }
    position.branching = branching;
    this.#budget.spend(choices.length * STEPS_PER_GUESS * 2);
    return choices.sort((a, b) => a.entropy - b.entropy || a.lowerBound - b.lowerBound);
  }

  expand(position: CodePosition, move: number): { moveCost: number; parts: CodePosition[] } {
    const parts = [...this.replies(position, move).values()];
    this.#budget.spend((parts.length + position.secrets.length) * STEPS_PER_PART);
    // Small parts are quick to solve, and tighten the upper bound for the large ones.
    return { moveCost: position.secrets.length, parts: parts.sort((a, b) => a.lowerBound - b.lowerBound) };
  }

  /** The position after each reply but the win. */
  replies(position: CodePosition, move: number): Map<number, CodePosition> {
    const { branching } = position;
    const lowerBounds = lowerBoundsBySize(branching, position.secrets.length);
    let stabilised: readonly Symmetry[] | undefined;
    const symmetries = () => (stabilised ??= stabiliser(position.symmetries(), this.#space.code(move)));
    const parts = new Map<number, CodePosition>();
    for (const [reply, secrets] of groupBy(position.secrets, (secret) => this.#row(secret)[move] as number)) {
      if (reply === this.#win) continue;
      parts.set(reply, { secrets, lowerBound: lowerBounds[secrets.length] as number, symmetries, branching });
    }
    return parts;
  }

  #row(secret: number): Uint8Array {
    let row = this.#rows.get(secret);
    if (!row) {
      row = this.#space.replies(secret);
      this.#budget.spend(row.length * 2);
      this.#rows.set(secret, row);
    }
    return row;
  }
}

const lowerBoundCache: number[][] = [];

/** By a part's size, its least cost: one secret is found by the first guess, `branching` by the second, and so on. */
function lowerBoundsBySize(branching: number, largest: number): readonly number[] {
  lowerBoundCache[branching] ??= [0];
  const lowerBounds = lowerBoundCache[branching];
  while (lowerBounds.length <= largest) {
    let guesses = 1;
    for (let room = 1; room < lowerBounds.length; guesses++) room += branching ** guesses;
    lowerBounds.push((lowerBounds.at(-1) as number) + guesses);
  }
  return lowerBounds;
}

/** Proves the best play for a shape of at most ten symbols, which the book writes as digits. */
export function deriveBook(shape: Shape): Book {
  const space = new CodeSpace(shape);
  const budget = new StepBudget(Number.POSITIVE_INFINITY);
  const problem = new CodeProblem(space, budget);
  return writeBook(new Search(problem, budget), problem.start(range(space.codes.length), []), {
    move: (move) => space.code(move).join(''),
    replies: (position, move) =>
      [...problem.replies(position, move)].map(([reply, part]) => [`${reply}`, part]),
  });
}
