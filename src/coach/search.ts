/** The secrets that still fit, by number, and a cost that no play from here can beat. */
export interface Position {
  readonly secrets: readonly number[];
  readonly floor: number;
}

export interface Plan {
  readonly move: number;
  /** Summed over all the position's secrets. */
  readonly cost: number;
}

export interface Choice {
  readonly move: number;
  /** No plan that starts with this move costs less. */
  readonly floor: number;
}

/** A deduction game, as the search sees it. */
export interface Problem<P extends Position> {
  /** The same for two positions only if they cost the same. */
  key(position: P): string;
  /** The best plan, where it can be seen without searching. */
  obvious(position: P): Plan | undefined;
  /** The moves worth trying, most promising first. Those that cannot beat `ceiling` may be left out. */
  choices(position: P, ceiling: number): readonly Choice[];
  /** What the move itself costs, and the positions that its replies lead to. */
  follow(position: P, move: number): { readonly price: number; readonly parts: readonly P[] };
}

/** Counts steps and not time, so that a position gets the same hint on every machine. */
export class Budget {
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

/** Branch and bound. It remembers each position's best plan, or the ceiling that it failed to beat. */
export class Search<P extends Position> {
  readonly #problem: Problem<P>;
  readonly #budget: Budget;
  readonly #plans = new Map<string, Plan>();
  readonly #floors = new Map<string, number>();

  constructor(problem: Problem<P>, budget: Budget) {
    this.#problem = problem;
    this.#budget = budget;
  }

  /** The cheapest plan below `ceiling`. If the budget runs out, it is only the cheapest one found. */
  best(position: P, ceiling = Number.POSITIVE_INFINITY): Plan | undefined {
    const plan = this.#problem.obvious(position) ?? this.#recall(position, ceiling);
    return plan && plan.cost < ceiling ? plan : undefined;
  }

  /** Call this when the problem offers more choices than before: only plans that cost nothing still stand. */
  reconsider(): void {
    this.#floors.clear();
    for (const [key, plan] of this.#plans) if (plan.cost > 0) this.#plans.delete(key);
  }

  #recall(position: P, ceiling: number): Plan | undefined {
    const key = this.#problem.key(position);
    const known = this.#plans.get(key);
    const floor = Math.max(position.floor, this.#floors.get(key) ?? 0);
    if (known || floor >= ceiling || this.#budget.spent) return known;

    let best: Plan | undefined;
    for (const choice of this.#problem.choices(position, ceiling)) {
      const toBeat = best?.cost ?? ceiling;
      if (toBeat <= floor || this.#budget.spent) break;
      if (choice.floor >= toBeat) continue;
      const cost = this.#costOf(position, choice.move, toBeat);
      if (cost < toBeat) best = { move: choice.move, cost };
    }
    if (best) this.#plans.set(key, best);
    else this.#floors.set(key, ceiling);
    return best;
  }

  /** Starts from every part's floor, and gives up as soon as the true costs reach the ceiling. */
  #costOf(position: P, move: number, ceiling: number): number {
    const { price, parts } = this.#problem.follow(position, move);
    let cost = parts.reduce((sum, part) => sum + part.floor, price);
    for (const part of parts) {
      const plan = cost < ceiling && this.best(part, ceiling - cost + part.floor);
      if (!plan) return ceiling;
      cost += plan.cost - part.floor;
    }
    return cost;
  }
}

/** A short key for a set of secrets that are numbered below 65,536. */
export function keyOf(secrets: readonly number[]): string {
  return String.fromCharCode.apply(null, secrets as number[]);
}
