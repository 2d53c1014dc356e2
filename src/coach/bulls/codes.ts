import type { BullsView } from '../../games/bulls/rules.ts';
import { characters } from '../../words/alphabet.ts';
import { range } from '../collections.ts';

/** A code as its symbols' numbers. */
export type Code = readonly number[];

export interface Shape {
  readonly length: number;
  /** How many symbols there are. */
  readonly symbols: number;
  readonly repeats: boolean;
}

/** A guess and what it scored. */
export interface Evidence {
  readonly code: Code;
  readonly bulls: number;
  readonly cows: number;
}

export function shapeOf({ length, symbols, repeats }: BullsView): Shape {
  return { length, symbols: symbols.length, repeats };
}

export function codeIn({ symbols }: BullsView, guess: string): Code {
  return characters(guess).map((symbol) => symbols.indexOf(symbol));
}

export function evidenceIn(view: BullsView): Evidence[] {
  return view.guesses.map(({ guess, bulls, cows }) => ({ code: codeIn(view, guess), bulls, cows }));
}

export function codeCount({ length, symbols, repeats }: Shape): number {
  return range(length).reduce((count, place) => count * (repeats ? symbols : symbols - place), 1);
}

/** Visits every code of the shape, in order. The array is reused for the next code. */
function forEachCode({ length, symbols, repeats }: Shape, visit: (code: Code) => void): void {
  const code = range(length);
  const isUsed = new Array<boolean>(symbols).fill(false);
  const extend = (place: number) => {
    for (let symbol = 0; symbol < symbols; symbol++) {
      if (isUsed[symbol]) continue;
      code[place] = symbol;
      isUsed[symbol] = !repeats;
      if (place === length - 1) visit(code);
      else extend(place + 1);
      isUsed[symbol] = false;
    }
  };
  extend(0);
}

/** Every code of the shape, in order. */
export function allCodes(shape: Shape): Code[] {
  const codes: Code[] = [];
  forEachCode(shape, (code) => codes.push(code.slice()));
  return codes;
}

/** A score as one small number. The win is the highest. */
export function replyNumber(length: number, bulls: number, cows: number): number {
  return bulls * (length + 1) + cows;
}

export function winningReply({ length }: Shape): number {
  return replyNumber(length, length, 0);
}

/**
 * Scores one code against many. A symbol is told from its repeats by counting them (the second 7), and
 * then a reply is a sum of one table entry for each place. A test compares this with the rules' own `score`.
 */
export class Scorer {
  readonly #length: number;
  readonly count: number;
  readonly #cells: Uint16Array;
  readonly #table: Uint8Array;

  /** Without `codes`, it holds every code of the shape, and never lists them as arrays. */
  constructor(shape: Shape, codes?: readonly Code[]) {
    const { length, symbols } = shape;
    this.#length = length;
    this.count = codes?.length ?? codeCount(shape);
    this.#table = new Uint8Array(symbols * length * length);
    this.#cells = new Uint16Array(this.count * length);
    let cell = 0;
    const add = (code: Code) => {
      for (let place = 0; place < length; place++) this.#cells[cell++] = this.cellOf(code, place);
    };
    if (codes) codes.forEach(add);
    else forEachCode(shape, add);
  }

  codeAt(index: number): Code {
    const length = this.#length;
    return range(length).map((place) =>
      Math.floor((this.#cells[index * length + place] as number) / length ** 2),
    );
  }

  /** The reply number of `guess` against each code. A score is the same either way round. */
  replies(guess: Code): Uint8Array {
    this.#enterGuess(guess);
    return sumCells(this.#table, this.#cells, this.#length);
  }

  /** What one place of `guess` adds to each reply. It depends only on `cellOf` that place. */
  placeReplies(guess: Code, place: number): Uint8Array {
    this.#table.fill(0);
    this.#enterPlace(guess, place);
    return sumCells(this.#table, this.#cells, this.#length);
  }

  cellOf(code: Code, place: number): number {
    return this.#cell(code[place] as number, earlierCopies(code, place), place);
  }

  /** `replies` for the codes with these numbers only. */
  repliesAmong(guess: Code, numbers: readonly number[]): Uint8Array {
    const length = this.#length;
    const cells = this.#cells;
    const table = this.#table;
    const replies = new Uint8Array(numbers.length);
    this.#enterGuess(guess);
    for (let index = 0; index < numbers.length; index++) {
      let reply = 0;
      let cell = (numbers[index] as number) * length;
      for (const end = cell + length; cell < end; cell++) reply += table[cells[cell] as number] as number;
      replies[index] = reply;
    }
    return replies;
  }

  #cell(symbol: number, copy: number, place: number): number {
    return (symbol * this.#length + copy) * this.#length + place;
  }

  #enterGuess(guess: Code): void {
    this.#table.fill(0);
    for (let place = 0; place < this.#length; place++) this.#enterPlace(guess, place);
  }

  // A match counts 1, as a cow does. A bull is a match too, and adds the rest of its worth.
  #enterPlace(guess: Code, place: number): void {
    const symbol = guess[place] as number;
    const copy = earlierCopies(guess, place);
    for (let other = 0; other < this.#length; other++) {
      (this.#table[this.#cell(symbol, copy, other)] as number)++;
      (this.#table[this.#cell(symbol, other, place)] as number) += this.#length;
    }
  }
}

/** For each run of `length` cells, the sum of their entries in the table. */
function sumCells(table: Uint8Array, cells: Uint16Array, length: number): Uint8Array {
  const sums = new Uint8Array(cells.length / length);
  for (let code = 0, cell = 0; code < sums.length; code++) {
    let sum = 0;
    for (const end = cell + length; cell < end; cell++) sum += table[cells[cell] as number] as number;
    sums[code] = sum;
  }
  return sums;
}

function earlierCopies(code: Code, place: number): number {
  let copies = 0;
  for (let earlier = 0; earlier < place; earlier++) if (code[earlier] === code[place]) copies++;
  return copies;
}

export function codesFitting(shape: Shape, codes: readonly Code[], { code, bulls, cows }: Evidence): Code[] {
  const replies = new Scorer(shape, codes).replies(code);
  const wanted = replyNumber(shape.length, bulls, cows);
  return codes.filter((_, index) => replies[index] === wanted);
}
