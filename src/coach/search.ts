/** The secrets that still fit, by number, and a lower bound on the cost from here. */
export interface Position {
  readonly secrets: readonly number[];
  readonly lowerBound: number;
}

export interface Solution {
  readonly move: number;
  /** Summed over all the position's secrets. */
  readonly cost: number;
}

export interface CandidateMove {
  readonly move: number;
  /** No solution that starts with this move costs less. */
  readonly lowerBound: number;
}

/** A deduction game, as the search sees it. */
export interface Problem<P extends Position> {
  /** The same for two positions only if they cost the same. */
  key(position: P): string;
  /** The best solution, where it can be seen without searching. */
  trivialSolution(position: P): Solution | undefined;
  /** The moves worth trying, most promising first. Those that cannot beat `upperBound` may be left out. */
  choices(position: P, upperBound: number): readonly CandidateMove[];
  /** What the move itself costs, and the positions that its replies lead to. */
  expand(position: P, move: number): { readonly moveCost: number; readonly parts: readonly P[] };
}

/** Counts steps and not time, so that a position gets the same hint on every machine. */
export class StepBudget {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  spend(steps: number): void {
    this.#left -= steps;
  }

  get spent(): boolean {
    return this.#left < 0;
  }
}

/** Branch and bound. It caches each position's best solution, or the bound that it failed to beat. */
export class Search<P extends Position> {
  readonly #problem: Problem<P>;
  readonly #budget: StepBudget;
  readonly #solutions = new Map<string, Solution>();
  readonly #lowerBounds = new Map<string, number>();

  constructor(problem: Problem<P>, budget: StepBudget) {
    this.#problem = problem;
    this.#budget = budget;
  }

  /** The cheapest solution below `upperBound`. If the budget runs out, it is only the cheapest one found. */
  best(position: P, upperBound = Number.POSITIVE_INFINITY): Solution | undefined {
    const solution = this.#problem.trivialSolution(position) ?? this.#search(position, upperBound);
    return solution && solution.cost < upperBound ? solution : undefined;
  }

  /** Call this when the problem offers more choices than before: only zero-cost solutions remain valid. */
  invalidate(): void {
    this.#lowerBounds.clear();
    for (const [key, solution] of this.#solutions) if (solution.cost > 0) this.#solutions.delete(key);
  }

  #search(position: P, upperBound: number): Solution | undefined {
    const key = this.#problem.key(position);
    const known = this.#solutions.get(key);
    const lowerBound = Math.max(position.lowerBound, this.#lowerBounds.get(key) ?? 0);
    if (known || lowerBound >= upperBound || this.#budget.spent) return known;

    let best: Solution | undefined;
    for (const choice of this.#problem.choices(position, upperBound)) {
      const toBeat = best?.cost ?? upperBound;
      if (toBeat <= lowerBound || this.#budget.spent) break;
      if (choice.lowerBound >= toBeat) continue;
      const cost = this.#costOf(position, choice.move, toBeat);
      if (cost < toBeat) best = { move: choice.move, cost };
    }
    if (best) this.#solutions.set(key, best);
    else this.#lowerBounds.set(key, upperBound);
    return best;
  }

  /** Starts from every part's lower bound, and gives up as soon as the true costs reach the upper bound. */
  #costOf(position: P, move: number, upperBound: number): number {
    const { moveCost, parts } = this.#problem.expand(position, move);
    let cost = parts.reduce((sum, part) => sum + part.lowerBound, moveCost);
    for (const part of parts) {
      const solution = cost < upperBound && this.best(part, upperBound - cost + part.lowerBound);
      if (!solution) return upperBound;
      cost += solution.cost - part.lowerBound;
    }
    return cost;
  }
}

/** A short key for a set of secrets that are numbered below 65,536. */
export function keyOf(secrets: readonly number[]): string {
  return String.fromCharCode.apply(null, secrets as number[]);
}
