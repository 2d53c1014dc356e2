/** A directed acyclic graph of choices. States with equal keys must have the same continuations. */
export interface ChoiceGraph<State> {
  readonly start: State;
  key(state: State): string | number;
  isSolution(state: State): boolean;
  /** Calls `take` with each choice that may lead to a solution. */
  steps(state: State, take: (choice: number, next: State) => void): void;
}

interface Node {
  readonly count: number;
  readonly choices: readonly number[];
  readonly next: readonly Node[];
}

const SOLVED: Node = { count: 1, choices: [], next: [] };
const DEAD_END: Node = { count: 0, choices: [], next: [] };

/** Counts a graph's solutions by dynamic programming, and can then give any one by its index. */
export class SolutionCounter<State> {
  readonly #root: Node;
  /** Each node comes after all those that it leads to. */
  readonly #nodes: Node[] = [];
  /** How many steps were looked at. */
  work = 0;

  constructor(graph: ChoiceGraph<State>) {
    const known = new Map<string | number, Node>();
    const visit = (state: State): Node => {
      this.work++;
      const key = graph.key(state);
      const seen = known.get(key);
      if (seen) return seen;
      const node = graph.isSolution(state) ? SOLVED : explore(state);
      known.set(key, node);
      return node;
    };
    const explore = (state: State): Node => {
      let count = 0;
      const choices: number[] = [];
      const next: Node[] = [];
      graph.steps(state, (choice, after) => {
        const node = visit(after);
        if (node.count === 0) return;
        count += node.count;
        choices.push(choice);
        next.push(node);
      });
      if (count === 0) return DEAD_END;
      // A copy drops the spare room of an array that has grown, which is most of a node's memory.
      const node = { count, choices: choices.slice(), next: next.slice() };
      this.#nodes.push(node);
      return node;
    };
    this.#root = visit(graph.start);
  }

  get count(): number {
    return this.#root.count;
  }

  /** The choices that make up the solution at index `number`. */
  solution(number: number): number[] {
    const choices: number[] = [];
    let left = number;
    for (let node = this.#root; node.next.length > 0; ) {
      let branch = 0;
      while (left >= (node.next[branch] as Node).count) left -= (node.next[branch++] as Node).count;
      choices.push(node.choices[branch] as number);
      node = node.next[branch] as Node;
    }
    return choices;
  }

  /** For each choice, how many solutions include it. */
  usage(): Map<number, number> {
    const arrivals = new Map([[this.#root, 1]]);
    const usage = new Map<number, number>();
    for (const node of this.#nodes.toReversed()) {
      const here = arrivals.get(node) ?? 0;
      node.next.forEach((next, branch) => {
        const choice = node.choices[branch] as number;
        arrivals.set(next, (arrivals.get(next) ?? 0) + here);
        usage.set(choice, (usage.get(choice) ?? 0) + here * next.count);
      });
    }
    return usage;
  }
}
