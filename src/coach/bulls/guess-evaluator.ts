import { minBy } from '../collections.ts';
import { entropyCost } from '../entropy.ts';
import { evenSample } from '../sampling.ts';
import { type Code, Scorer, type Shape, winningReply } from './codes.ts';

const FIRST_TRIES = 200;
const CLIMBS = 3;

/** Rates guesses by how they split the codes that fit, looking one move ahead. */
export class GuessEvaluator {
  readonly #shape: Shape;
  readonly #secrets: readonly Code[];
  readonly #scorer: Scorer;
  /** The replies to one guess, a byte each. `#sums` views them four at a time, so that one addition scores four secrets. */
  readonly #replies: Uint8Array;
  readonly #sums: Int32Array;
  /** The scorer's `placeReplies` by cell, viewed in the same way. */
  readonly #addends: Int32Array[] = [];
  readonly #sizes: Int32Array;
  readonly #hasTwoGuessesLeft: boolean;

  /** With two guesses left, each reply wins one secret however many it leaves, so only their number counts. */
  constructor(shape: Shape, secrets: readonly Code[], guessesLeft = Number.POSITIVE_INFINITY) {
    this.#shape = shape;
    this.#secrets = secrets;
    this.#scorer = new Scorer(shape, secrets);
    this.#sums = new Int32Array(Math.ceil(secrets.length / Int32Array.BYTES_PER_ELEMENT));
    this.#replies = new Uint8Array(this.#sums.buffer, 0, secrets.length);
    this.#sizes = new Int32Array(winningReply(shape) + 1);
    this.#hasTwoGuessesLeft = guessesLeft === 2;
  }

  /** How many secrets give each reply. The last is the win. */
  sizes(guess: Code): Int32Array {
    this.#sums.fill(0);
    for (let place = 0; place < guess.length; place++) {
      const cell = this.#scorer.cellOf(guess, place);
      this.#addends[cell] ??= this.#addend(guess, place);
      add(this.#sums, this.#addends[cell]);
    }
    return tally(this.#replies, this.#sizes.fill(0));
  }

  /** Lower is better. A chance to win at once is worth a little more than splitting one pair. */
  cost(guess: Code): number {
    const sizes = this.sizes(guess);
    let weight = 0;
    for (let reply = 0; reply < sizes.length; reply++) {
      const size = sizes[reply] as number;
      if (size > 0) weight += this.#hasTwoGuessesLeft ? -entropyCost(4) : entropyCost(size);
    }
    return sizes[sizes.length - 1] ? weight - entropyCost(2) - 1 : weight;
  }

  bestOf(guesses: Iterable<Code>): Code {
    return minBy(guesses, (guess) => this.cost(guess));
  }

  /** Where not every guess can be tried: takes the best of some that fit, and improves them a step at a time. */
  hillClimb(): Code {
    const secrets = this.#secrets;
    const tries = evenSample(secrets.length, FIRST_TRIES, (number) => secrets[number] as Code)
      .map((guess) => ({ guess, weight: this.cost(guess) }))
      .sort((a, b) => a.weight - b.weight);
    const first = (tries[0] as (typeof tries)[number]).guess;
    if (this.sizes(first).every((size) => size <= 1)) return first;
    return this.bestOf([first, ...tries.slice(0, CLIMBS).map(({ guess }) => this.#localOptimum(guess))]);
  }

  #addend(guess: Code, place: number): Int32Array {
    const addend = new Int32Array(this.#sums.length);
    new Uint8Array(addend.buffer).set(this.#scorer.placeReplies(guess, place));
    return addend;
  }

  #localOptimum(start: Code): Code {
    let guess = start;
    for (let before: Code | undefined; before !== guess; ) {
      before = guess;
      for (let place = 0; place < guess.length; place++) guess = this.bestOf(this.#neighbours(guess, place));
    }
    return guess;
  }

  /** The guess itself, then all that differ from it by one symbol at `place` or by one swap with it. */
  *#neighbours(guess: Code, place: number): Generator<Code> {
    yield guess;
    for (let symbol = 0; symbol < this.#shape.symbols; symbol++) {
      if (this.#shape.repeats || !guess.includes(symbol)) yield guess.with(place, symbol);
    }
    for (let other = place + 1; other < guess.length; other++) {
      yield guess.with(place, guess[other] as number).with(other, guess[place] as number);
    }
  }
}

function add(sums: Int32Array, addend: Int32Array): void {
  for (let index = 0; index < sums.length; index++) (sums[index] as number) += addend[index] as number;
}

function tally(replies: Uint8Array, sizes: Int32Array): Int32Array {
  for (let secret = 0; secret < replies.length; secret++) (sizes[replies[secret] as number] as number)++;
  return sizes;
}
