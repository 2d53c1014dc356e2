import type { Alphabet } from '../../words/alphabet.ts';
import { minBy, range } from '../collections.ts';
import type { Lexicon, Spelling } from '../vocabulary.ts';

/** A board's places as key numbers, or null while hidden. */
export type RevealedKeys = readonly (number | null)[];

// The only guide in a language of which the coach knows no words.
const COMMON_LETTERS = [...'eaniorstludkmcоеаинтсрвлкмαοιετσνηυρπκ'];
const ENOUGH_WORDS = 2000;
const USUAL_LENGTHS = range(11).map((index) => index + 2);

/** How often each key follows each other. The last number stands for the edge of a word. */
class BigramModel {
  readonly #edge: number;
  readonly #singles: number[];
  readonly #pairs: Float64Array;

  constructor({ keys }: Alphabet, words: readonly Spelling[]) {
    this.#edge = keys.length;
    this.#singles = keys.map((key) =>
      COMMON_LETTERS.includes(key) ? 2 + 1 / (1 + COMMON_LETTERS.indexOf(key)) : 1,
    );
    this.#pairs = new Float64Array((keys.length + 1) ** 2);
    for (const word of words) {
      for (let place = 0; place <= word.length; place++) {
        const key = word[place] ?? -1;
        if (key >= 0) (this.#singles[key] as number)++;
        (this.#pairs[this.#cell(word[place - 1] ?? -1, key)] as number)++;
      }
    }
  }

  /** How well `key` sits between two neighbours, which are null while hidden and below zero at an edge. */
  fit(before: number | null, key: number, after: number | null): number {
    const single = this.#singles[key] as number;
    const share = (first: number, second: number) =>
      (this.#pairs[this.#cell(first, second)] as number) / single + 0.003;
    return single * (before === null ? 1 : share(before, key)) * (after === null ? 1 : share(key, after));
  }

  #cell(first: number, second: number): number {
    return (first < 0 ? this.#edge : first) * (this.#edge + 1) + (second < 0 ? this.#edge : second);
  }
}

/**
 * The likeliest key where no known word fits the whole board. Each word of a phrase is looked up
 * alone, and one that is not found is judged by the letters beside its gaps.
 */
export function fallbackGuess(
  revealed: RevealedKeys,
  untried: readonly number[],
  alphabet: Alphabet,
  lexicons: readonly Lexicon[],
): number {
  const wordsOf = (length: number) => lexicons.flatMap((lexicon) => lexicon.spellings(alphabet, length));
  const open = new Set(untried);
  const absence = alphabet.keys.map(() => 1);
  const weigh = (key: number, chance: number) => {
    (absence[key] as number) *= 1 - chance;
  };
  let pairs: BigramModel | undefined;

  for (const part of partsOf(revealed)) {
    const fitting = wordsOf(part.length).filter((word) =>
      part.every((shown, place) =>
        shown === null ? open.has(word[place] as number) : shown === word[place],
      ),
    );
    if (fitting.length > 0) {
      // The word may still be one that the coach does not know, so nothing is quite certain.
      for (const key of untried)
        weigh(key, fitting.filter((word) => word.includes(key)).length / (fitting.length + 1));
      continue;
    }
    pairs ??= new BigramModel(alphabet, examples(wordsOf, part.length));
    for (const place of range(part.length).filter((place) => part[place] === null)) {
      const [before = -1, after = -1] = [part[place - 1], part[place + 1]];
      const fits = untried.map((key) => (pairs as BigramModel).fit(before, key, after));
      const total = fits.reduce((sum, fit) => sum + fit, 0);
      for (const [index, key] of untried.entries()) weigh(key, (fits[index] as number) / total);
    }
  }
  return minBy(untried, (key) => absence[key] as number);
}

/** The words of a phrase that still have a gap. */
function partsOf(revealed: RevealedKeys): RevealedKeys[] {
  const parts: (number | null)[][] = [[]];
  for (const shown of revealed) {
    if (shown !== null && shown < 0) parts.push([]);
    else parts.at(-1)?.push(shown);
  }
  return parts.filter((part) => part.includes(null));
}

function examples(wordsOf: (length: number) => Spelling[], length: number): Spelling[] {
  let words: Spelling[] = [];
  for (const next of USUAL_LENGTHS.toSorted((a, b) => Math.abs(a - length) - Math.abs(b - length))) {
    if (words.length < ENOUGH_WORDS) words = words.concat(wordsOf(next));
  }
  return words;
}
