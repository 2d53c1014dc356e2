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

/** Every code of the shape, in order. */
export function allCodes({ length, symbols, repeats }: Shape): Code[] {
  const codes: Code[] = [];
  const code: number[] = [];
  const extend = () => {
    if (code.length === length) return void codes.push(code.slice());
    for (let symbol = 0; symbol < symbols; symbol++) {
      if (!repeats && code.includes(symbol)) continue;
      code.push(symbol);
      extend();
      code.pop();
    }
  };
  extend();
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
  readonly #count: number;
  readonly #cells: Uint16Array;
  readonly #table: Uint8Array;

  constructor({ length, symbols }: Shape, codes: readonly Code[]) {
    this.#length = length;
    this.#count = codes.length;
    this.#table = new Uint8Array(symbols * length * length);
    this.#cells = new Uint16Array(codes.length * length);
    let cell = 0;
    for (const code of codes) {
      for (let place = 0; place < length; place++) {
        this.#cells[cell++] = this.#cell(code[place] as number, earlierCopies(code, place), place);
      }
    }
  }

  /** The reply number of `guess` against each code. A score is the same either way round. */
  replies(guess: Code, into: Uint8Array = new Uint8Array(this.#count)): Uint8Array {
    const length = this.#length;
    const cells = this.#cells;
    const table = this.#table;
    this.#enter(guess, 1);
    for (let code = 0, cell = 0; code < this.#count; code++) {
      let reply = 0;
      for (const end = cell + length; cell < end; cell++) reply += table[cells[cell] as number] as number;
      into[code] = reply;
    }
    this.#enter(guess, -1);
    return into;
  }

  #cell(symbol: number, copy: number, place: number): number {
    return (symbol * this.#length + copy) * this.#length + place;
  }

  // A match counts 1, as a cow does. A bull is a match too, and adds the rest of its worth.
  #enter(guess: Code, sign: number): void {
    const length = this.#length;
    for (let place = 0; place < length; place++) {
      const symbol = guess[place] as number;
      const copy = earlierCopies(guess, place);
      for (let other = 0; other < length; other++) {
        (this.#table[this.#cell(symbol, copy, other)] as number) += sign;
        (this.#table[this.#cell(symbol, other, place)] as number) += sign * length;
      }
    }
  }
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
