import type { Book } from '../book.ts';
import { Narrowing } from '../narrowing.ts';
import { Budget, Search } from '../search.ts';
import { sampleOf } from '../split.ts';
import { bookFor, bookGuess } from './books.ts';
import { allCodes, type Code, codeCount, codesFitting, type Evidence, type Shape } from './codes.ts';
import { Judge } from './judge.ts';
import { CodeProblem, CodeSpace } from './problem.ts';
import { SAMPLE_SIZE, type Survey, survey } from './survey.ts';

const MOST_TO_SEARCH = 10_000;
const MOST_TO_LIST = 200_000;
const MOST_SECRETS_TO_PROVE = 50;
const STEPS = 1_500_000;

export interface Pick {
  readonly guess: Code;
  readonly optimal: boolean;
}

/** How to play against a set of secrets: every code of a shape, or a list of words. */
export interface Strategy {
  fitting(evidence: readonly Evidence[]): Survey;
  /** At least two codes fit, and at least two guesses are left. */
  pick(codes: readonly Code[], evidence: readonly Evidence[], guessesLeft: number): Pick;
}

export async function strategyFor(shape: Shape): Promise<Strategy> {
  const count = codeCount(shape);
  if (count <= MOST_TO_SEARCH) return searching(new CodeSpace(shape), await bookFor(shape));
  if (count <= MOST_TO_LIST) return listing(shape, allCodes(shape));
  return { fitting: (evidence) => survey(shape, evidence), pick: climbing(shape) };
}

export function listing(shape: Shape, secrets: readonly Code[]): Strategy {
  const narrowing = new Narrowing<Code, Evidence>(secrets, (codes, one) => codesFitting(shape, codes, one));
  return {
    fitting(evidence) {
      const codes = narrowing.after(evidence);
      return { codes, possibilities: codes.length, estimated: false };
    },
    pick: climbing(shape),
  };
}

function climbing(shape: Shape): Strategy['pick'] {
  return (codes, _, guessesLeft) => {
    const sample = sampleOf(codes.length, SAMPLE_SIZE, (number) => codes[number] as Code);
    const judge = new Judge(shape, sample, guessesLeft);
    const guess = judge.climb();
    // Nothing beats a guess that may win and that tells all the others apart.
    const sizes = judge.sizes(guess);
    return { guess, optimal: sizes.at(-1) === 1 && sizes.every((size) => size <= 1) };
  };
}

function searching(space: CodeSpace, book: Book | undefined): Strategy {
  const { shape } = space;
  const numbers = new Map(space.codes.map((code, number) => [code, number]));
  return {
    fitting: listing(shape, space.codes).fitting,
    pick(codes, evidence, guessesLeft) {
      const budget = new Budget(STEPS);
      const problem = new CodeProblem(space, budget);
      const start = problem.start(
        codes.map((code) => numbers.get(code) as number),
        evidence.map(({ code }) => code),
      );
      if (guessesLeft > 2) {
        const guess = book && bookGuess(book, shape, evidence);
        if (guess) return { guess, optimal: true };
        const plan = codes.length <= MOST_SECRETS_TO_PROVE && new Search(problem, budget).best(start);
        if (plan) return { guess: space.code(plan.move), optimal: !budget.spent };
      }
      const guesses = space.distinct.among(start.symmetries(), codes).map((number) => space.code(number));
      return { guess: new Judge(shape, codes, guessesLeft).bestOf(guesses), optimal: false };
    },
  };
}
