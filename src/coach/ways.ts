/** A run of choices that must end well. States with one key have the same ways ahead. */
export interface Maze<State> {
  readonly start: State;
  key(state: State): string | number;
  isEnd(state: State): boolean;
  /** Calls `take` with each choice that may still end well. */
  steps(state: State, take: (choice: number, next: State) => void): void;
}

interface Fork {
  readonly count: number;
  readonly choices: readonly number[];
  readonly next: readonly Fork[];
}

const END: Fork = { count: 1, choices: [], next: [] };
const DEAD_END: Fork = { count: 0, choices: [], next: [] };

/** Counts every way through a maze without walking each, and can then give any one by its number. */
export class Ways<State> {
  readonly #root: Fork;
  /** Each fork comes after all those that it leads to. */
  readonly #forks: Fork[] = [];
  /** How many steps were looked at. */
  work = 0;

  constructor(maze: Maze<State>) {
    const known = new Map<string | number, Fork>();
    const visit = (state: State): Fork => {
      this.work++;
      const key = maze.key(state);
      const seen = known.get(key);
      if (seen) return seen;
      const fork = maze.isEnd(state) ? END : explore(state);
      known.set(key, fork);
      return fork;
    };
    const explore = (state: State): Fork => {
      let count = 0;
      const choices: number[] = [];
      const next: Fork[] = [];
      maze.steps(state, (choice, after) => {
        const fork = visit(after);
        if (fork.count === 0) return;
        count += fork.count;
        choices.push(choice);
        next.push(fork);
      });
      if (count === 0) return DEAD_END;
      // A copy drops the spare room of an array that has grown, which is most of a fork's memory.
      const fork = { count, choices: choices.slice(), next: next.slice() };
      this.#forks.push(fork);
      return fork;
    };
    this.#root = visit(maze.start);
  }

  get count(): number {
    return this.#root.count;
  }

  /** The choices of way number `number`, counted from 0. */
  way(number: number): number[] {
    const choices: number[] = [];
    let left = number;
    for (let fork = this.#root; fork.next.length > 0; ) {
      let branch = 0;
      while (left >= (fork.next[branch] as Fork).count) left -= (fork.next[branch++] as Fork).count;
      choices.push(fork.choices[branch] as number);
      fork = fork.next[branch] as Fork;
    }
    return choices;
  }

  /** For each choice, how many of the ways make it. */
  usage(): Map<number, number> {
    const arrivals = new Map([[this.#root, 1]]);
    const usage = new Map<number, number>();
    for (const fork of this.#forks.toReversed()) {
      const here = arrivals.get(fork) ?? 0;
      fork.next.forEach((next, branch) => {
        const choice = fork.choices[branch] as number;
        arrivals.set(next, (arrivals.get(next) ?? 0) + here);
        usage.set(choice, (usage.get(choice) ?? 0) + here * next.count);
      });
    }
    return usage;
  }
}
