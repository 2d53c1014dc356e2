import type { Book } from '../book.ts';
import { CandidateCache } from '../candidate-cache.ts';
import { evenSample } from '../sampling.ts';
import { Search, StepBudget } from '../search.ts';
import { bookFor, bookGuess } from './books.ts';
import { type Candidates, findCandidates, SAMPLE_SIZE } from './candidates.ts';
import { allCodes, type Code, codeCount, codesFitting, type Evidence, type Shape } from './codes.ts';
import { GuessEvaluator } from './guess-evaluator.ts';
import { CodeProblem, CodeSpace } from './problem.ts';

const MAX_CODES_TO_SEARCH = 10_000;
const MAX_CODES_TO_LIST = 200_000;
const MAX_SECRETS_TO_PROVE = 50;
const STEPS = 1_500_000;

export interface ChosenGuess {
  readonly guess: Code;
  readonly optimal: boolean;
}

/** How to play against a set of secrets: every code of a shape, or a list of words. */
export interface Strategy {
  fitting(evidence: readonly Evidence[]): Candidates;
  /** At least two codes fit, and at least two guesses are left. */
  pick(codes: readonly Code[], evidence: readonly Evidence[], guessesLeft: number): ChosenGuess;
}

export async function strategyFor(shape: Shape): Promise<Strategy> {
  const count = codeCount(shape);
  if (count <= MAX_CODES_TO_SEARCH) return searchStrategy(new CodeSpace(shape), await bookFor(shape));
  if (count <= MAX_CODES_TO_LIST) return listStrategy(shape, allCodes(shape));
  return { fitting: (evidence) => findCandidates(shape, evidence), pick: pickByHillClimbing(shape) };
}

export function listStrategy(shape: Shape, secrets: readonly Code[]): Strategy {
  const cache = new CandidateCache<Code, Evidence>(secrets, (codes, one) => codesFitting(shape, codes, one));
  return {
    fitting(evidence) {
      const codes = cache.after(evidence);
      return { codes, possibilities: codes.length, estimated: false };
    },
    pick: pickByHillClimbing(shape),
  };
}

/** For hard mode: the most informative of the codes that fit. */
export function pickFitting(shape: Shape, codes: readonly Code[], guessesLeft: number): ChosenGuess {
  const sample = evenSample(codes.length, SAMPLE_SIZE, (number) => codes[number] as Code);
  return { guess: new GuessEvaluator(shape, sample, guessesLeft).bestOf(sample), optimal: false };
}

function pickByHillClimbing(shape: Shape): Strategy['pick'] {
  return (codes, _, guessesLeft) => {
    const sample = evenSample(codes.length, SAMPLE_SIZE, (number) => codes[number] as Code);
    const evaluator = new GuessEvaluator(shape, sample, guessesLeft);
    const guess = evaluator.hillClimb();
    // Nothing beats a guess that may win and that tells all the others apart.
    const sizes = evaluator.sizes(guess);
    return { guess, optimal: sizes.at(-1) === 1 && sizes.every((size) => size <= 1) };
  };
}

function searchStrategy(space: CodeSpace, book: Book | undefined): Strategy {
  const { shape } = space;
  return {
    fitting: listStrategy(shape, space.codes).fitting,
    pick(codes, evidence, guessesLeft) {
      const played = evidence.map(({ code }) => code);
      if (guessesLeft > 2) {
        const guess = book && bookGuess(book, shape, evidence);
        if (guess) return { guess, optimal: true };
        const found = codes.length <= MAX_SECRETS_TO_PROVE && searchGuess(space, codes, played);
        if (found) return found;
      }
      const guesses = space.distinct.upToRenaming(played.flat(), codes).map((number) => space.code(number));
      return { guess: new GuessEvaluator(shape, codes, guessesLeft).bestOf(guesses), optimal: false };
    },
  };
}

function searchGuess(
  space: CodeSpace,
  codes: readonly Code[],
  played: readonly Code[],
): ChosenGuess | undefined {
  const budget = new StepBudget(STEPS);
  const problem = new CodeProblem(space, budget);
  const secrets = codes.map((code) => space.numberOf(code));
  const solution = new Search(problem, budget).best(problem.start(secrets, played));
  return solution && { guess: space.code(solution.move), optimal: !budget.spent };
}
