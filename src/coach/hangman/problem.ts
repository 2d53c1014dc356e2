import { range } from '../collections.ts';
import {
  type CandidateMove,
  type Position,
  type Problem,
  Search,
  type Solution,
  StepBudget,
} from '../search.ts';
import type { Spelling } from '../vocabulary.ts';

interface WordPosition extends Position {
  readonly lives: number;
  /** The keys tried since the search began, in order of their numbers, as characters. */
  readonly tried: string;
}

/** Each pass searches this many of the commonest letters at every turn. The last complete pass gives the result. */
const WIDTHS = [1, 2, 3, 5, Number.POSITIVE_INFINITY];
const STEPS_PER_POSITION = 25;
const MISS = 0;

/** The fewest words lost. */
class WordProblem implements Problem<WordPosition> {
  width = 1;
  /** Whether a letter was left untried for lack of width. */
  narrowed = false;
  readonly #budget: StepBudget;
  /** For each key and word, a number for the places that the key holds. */
  readonly #reveals: Int32Array[];
  /** Each word's keys, once each. */
  readonly #keys: number[][];
  readonly #hits: Int32Array;
  readonly #partOf: (number[] | undefined)[] = [];

  constructor(words: readonly Spelling[], keys: number, budget: StepBudget) {
    this.#budget = budget;
    this.#hits = new Int32Array(keys);
    this.#reveals = range(keys).map(() => new Int32Array(words.length));
    const longer: number[][] = [[]];
    this.#keys = words.map((word, index) => {
      const own: number[] = [];
      for (let place = 0; place < word.length; place++) {
        const row = this.#reveals[word[place] as number];
        if (!row) continue;
        if (row[index] === MISS) own.push(word[place] as number);
        const next = longer[row[index] as number] as number[];
        next[place] ??= longer.push([]) - 1;
        row[index] = next[place] as number;
      }
      return own;
    });
  }

  // Any one word, with the keys tried, tells what shows, and so which other words fit.
  key({ secrets, tried }: WordPosition): string {
    return `${secrets[0]} ${tried}`;
  }

  trivialSolution(): undefined {
    return undefined;
  }

  choices({ secrets, lives }: WordPosition): CandidateMove[] {
    this.#budget.spend(secrets.length + STEPS_PER_POSITION);
    const hits = this.#hits.fill(0);
    for (let word = 0; word < secrets.length; word++) {
      const keys = this.#keys[secrets[word] as number] as number[];
      for (let key = 0; key < keys.length; key++) (hits[keys[key] as number] as number)++;
    }
    const choices: CandidateMove[] = [];
    for (;;) {
      let move = 0;
      for (let key = 1; key < hits.length; key++)
        if ((hits[key] as number) > (hits[move] as number)) move = key;
      const misses = secrets.length - (hits[move] as number);
      hits[move] = 0;
      if (misses === secrets.length) return choices;
      // A letter that is in every word costs nothing, so it is never wrong to play it first.
      if (misses === 0 && this.#splits(secrets, move)) return [{ move, lowerBound: 0 }];
      if (misses === 0) continue;
      if (choices.length === this.width) {
        this.narrowed = true;
        return choices;
      }
      choices.push({ move, lowerBound: lives === 1 ? misses : 0 });
    }
  }

  expand(position: WordPosition, move: number): { moveCost: number; parts: WordPosition[] } {
    const { secrets, lives } = position;
    this.#budget.spend(secrets.length + STEPS_PER_POSITION);
    const row = this.#reveals[move] as Int32Array;
    const reveals: number[] = [];
    for (const word of secrets) {
      const reveal = row[word] as number;
      const part = this.#partOf[reveal];
      if (part) part.push(word);
      else {
        this.#partOf[reveal] = [word];
        reveals.push(reveal);
      }
    }
    const tried = withKey(position.tried, move);
    const parts: WordPosition[] = [];
    let moveCost = 0;
    for (const reveal of reveals) {
      const words = this.#partOf[reveal] as number[];
      this.#partOf[reveal] = undefined;
      const left = reveal === MISS ? lives - 1 : lives;
      if (left === 0) moveCost = words.length;
      // Each miss rules out a word at least, so as many lives as words are always enough.
      else if (words.length > left) {
        const part = { secrets: words, lives: left, tried, lowerBound: 0 };
        if (reveal === MISS) parts.unshift(part);
        else parts.push(part);
      }
    }
    return { moveCost, parts };
  }

  #splits(secrets: readonly number[], key: number): boolean {
    const row = this.#reveals[key] as Int32Array;
    const first = row[secrets[0] as number];
    return secrets.some((word) => row[word] !== first);
  }
}

function withKey(tried: string, key: number): string {
  let place = 0;
  while (tried.charCodeAt(place) < key) place++;
  return tried.slice(0, place) + String.fromCharCode(key) + tried.slice(place);
}

/** The letter that loses fewest of two or more words, and whether that is proved. */
export function safestLetter(
  words: readonly Spelling[],
  keys: number,
  lives: number,
  steps: number,
): { readonly key: number; readonly lost: number | undefined; readonly optimal: boolean } {
  const budget = new StepBudget(steps);
  const problem = new WordProblem(words, keys, budget);
  const search = new Search(problem, budget);
  const start = { secrets: range(words.length), lives, tried: '', lowerBound: 0 };
  const [commonest] = problem.choices(start) as [CandidateMove];
  let best: Solution | undefined;
  for (const width of WIDTHS) {
    problem.width = width;
    problem.narrowed = false;
    best = search.best(start, best?.cost) ?? best;
    if (!best || budget.spent) break;
    if (best.cost === 0 || !problem.narrowed) return { key: best.move, lost: best.cost, optimal: true };
    search.invalidate();
  }
  return { key: (best ?? commonest).move, lost: best?.cost, optimal: false };
}
