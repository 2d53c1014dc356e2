import { groupBy, minBy } from '../collections.ts';
import { StepBudget } from '../search.ts';

// Saved games replay through this file, so its replies must never change. Fixtures freeze them.
// A stronger rule would be a new value of the puzzle's `strategy`.

/** For each key and word, a number for what the key uncovers. Equal numbers look the same on the board. */
export type Reveals = readonly Uint16Array[];
export const MISS = 0;

const STEPS = 60_000;
const STEPS_PER_SPLIT = 4;
/** Where looking ahead sees no difference, a miss is worth keeping this many times fewer words. */
const WORTH_OF_A_MISS = 4;

const SAME_FOR_ALL = -1;

/** How many of the words lack a key, or `SAME_FOR_ALL` if the key cannot tell any of them apart. */
function countMisses(row: Uint16Array, words: readonly number[]): number {
  const first = row[words[0] as number] as number;
  let differences = 0;
  let misses = 0;
  for (let index = 0; index < words.length; index++) {
    const reveal = row[words[index] as number] as number;
    differences |= reveal ^ first;
    if (reveal === MISS) misses++;
  }
  return differences === 0 ? SAME_FOR_ALL : misses;
}

/** Decides how many misses the words can force on a perfect player. Words are numbers. */
class Lookahead {
  readonly #reveals: Reveals;
  readonly #known = new Map<string, boolean>();
  readonly budget = new StepBudget(STEPS);

  constructor(reveals: Reveals) {
    this.#reveals = reveals;
  }

  /** True only where that is proved, so once the budget is spent it is always false. */
  canForce(words: readonly number[], misses: number): boolean {
    if (misses <= 0) return true;
    // Each miss rules out a word at least.
    if (words.length <= misses || this.budget.spent) return false;
    const key = String.fromCharCode(misses, ...words);
    const result = this.#known.get(key) ?? this.#holdsAgainstEveryKey(words, misses);
    this.#known.set(key, result);
    return result;
  }

  #holdsAgainstEveryKey(words: readonly number[], misses: number): boolean {
    const splits: { row: Uint16Array; missCount: number }[] = [];
    for (const row of this.#reveals) {
      const missCount = countMisses(row, words);
      if (missCount !== SAME_FOR_ALL) splits.push({ row, missCount });
    }
    this.budget.spend(words.length * STEPS_PER_SPLIT + this.#reveals.length);
    // The commonest letters are the likeliest to refute it.
    splits.sort((a, b) => a.missCount - b.missCount);
    return (
      splits.length > 0 &&
      splits.every(({ row, missCount }) => {
        this.budget.spend(STEPS_PER_SPLIT + missCount);
        const missing = words.filter((word) => row[word] === MISS);
        if (missCount > 0 && this.canForce(missing, misses - 1)) return true;
        const hits = groupBy(words, (word) => row[word]);
        hits.delete(MISS);
        return [...hits.values()].some((part) => this.canForce(part, misses));
      })
    );
  }
}

/** Splits the words that fit by what `key` uncovers, and keeps the part that forces most misses, this one included. */
export function chooseWords(reveals: Reveals, fitting: readonly number[], key: number, lives: number) {
  const row = reveals[key] as Uint16Array;
  const parts = [...groupBy(fitting, (word) => row[word])].map(([reveal, words]) => ({
    words,
    misses: Number(reveal === MISS),
  }));
  const lookahead = new Lookahead(reveals);
  let best = parts;
  for (let target = 1; target <= lives && best.length > 1; target++) {
    const forcing = best.filter(({ words, misses }) => lookahead.canForce(words, target - misses));
    if (forcing.length === 0 || lookahead.budget.spent) break;
    best = forcing;
  }
  // A miss that ends the game needs no search.
  const final = lives === 1 ? parts.find(({ misses }) => misses) : undefined;
  const kept = final ?? minBy(best, ({ words, misses }) => -words.length * (misses ? WORTH_OF_A_MISS : 1));
  const others = parts.filter((part) => part !== kept);
  return {
    kept: kept.words,
    most: Math.max(...parts.map(({ words }) => words.length)),
    dropped: (others.find(({ misses }) => !misses) ?? others[0])?.words[0],
  };
}
