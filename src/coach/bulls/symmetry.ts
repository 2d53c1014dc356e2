import { memoise, range } from '../collections.ts';
import { allCodes, type Code, type Shape } from './codes.ts';

/** Reorders the places and renames symbols. Doing that to both codes never changes a score. */
export interface Symmetry {
  /** For each place, the place that it is taken from. */
  readonly places: Code;
  readonly names: ReadonlyMap<number, number>;
}

/** Every order of the places, the unchanged one first, with no symbol named yet. */
export function placePermutations(length: number): Symmetry[] {
  return allCodes({ length, symbols: length, repeats: false }).map((places) => ({
    places,
    names: new Map(),
  }));
}

/** The symmetry extended so that it turns `from` into `to`, if it can be. */
export function extended({ places, names }: Symmetry, from: Code, to: Code): Symmetry | undefined {
  const more = new Map(names);
  const taken = new Set(names.values());
  for (const [place, name] of to.entries()) {
    const symbol = from[places[place] as number] as number;
    if (more.has(symbol) ? more.get(symbol) !== name : taken.has(name)) return undefined;
    more.set(symbol, name);
    taken.add(name);
  }
  return { places, names: more };
}

/** Applies a symmetry. Symbols that it does not name yet take the lowest names that are free. */
export function transformed({ places, names }: Symmetry, code: Code, symbols: number): Code {
  const taken = new Set(names.values());
  const free = range(symbols).filter((symbol) => !taken.has(symbol));
  const more = new Map(names);
  return places.map((place) => {
    const symbol = code[place] as number;
    if (!more.has(symbol)) more.set(symbol, free.shift() as number);
    return more.get(symbol) as number;
  });
}

/** The symmetries that leave `guess` as it is. */
export function stabiliser(symmetries: readonly Symmetry[], guess: Code): Symmetry[] {
  return symmetries.flatMap((symmetry) => extended(symmetry, guess, guess) ?? []);
}

/** Picks one guess out of each set that must be equally good. */
export class DistinctGuesses {
  readonly #shape: Shape;
  readonly #codes: readonly Code[];
  readonly #known = new Map<string, number[]>();

  constructor(shape: Shape, codes: readonly Code[]) {
    this.#shape = shape;
    this.#codes = codes;
  }

  /** The guesses' numbers, ignoring the symmetries of places. Those cost more to find than rating each guess once. */
  upToRenaming(guessed: readonly number[], secrets: readonly Code[]): readonly number[] {
    return this.#canonicalGuesses(this.#interchangeable(guessed, secrets));
  }

  /** The guesses' numbers. `symmetries` keep every guess so far. */
  among(symmetries: readonly Symmetry[], secrets: readonly Code[]): readonly number[] {
    const groups = this.#interchangeable([...(symmetries[0]?.names.keys() ?? [])], secrets);
    const canonicalGuesses = this.#canonicalGuesses(groups);
    const others = symmetries.slice(1);
    if (others.length === 0) return canonicalGuesses;

    const canonicalRank = canonicalRanker(this.#shape.symbols, groups);
    return canonicalGuesses.filter((guess) => {
      const code = this.#codes[guess] as Code;
      const rank = canonicalRank(code);
      return others.every(({ places, names }) => {
        const image = places.map((place) => names.get(code[place] as number) ?? (code[place] as number));
        return canonicalRank(image) >= rank;
      });
    });
  }

  /** Symbols never guessed can stand in for each other, and so can those that are in none of `secrets`. */
  #interchangeable(guessed: readonly number[], secrets: readonly Code[]): number[][] {
    const possible = new Set<number>();
    for (const secret of secrets) for (const symbol of secret) possible.add(symbol);
    const symbols = range(this.#shape.symbols);
    return [
      symbols.filter((symbol) => !possible.has(symbol)),
      symbols.filter((symbol) => possible.has(symbol) && !guessed.includes(symbol)),
    ];
  }

  /** The guesses that use a symbol of a group only after the one before it in that group. */
  #canonicalGuesses(groups: readonly (readonly number[])[]): number[] {
    return memoise(this.#known, groups.join('/'), () => {
      const previous = new Int16Array(this.#shape.symbols).fill(-1);
      for (const group of groups)
        for (const [index, symbol] of group.entries()) previous[symbol] = group[index - 1] ?? -1;
      const guesses: number[] = [];
      for (let guess = 0; guess < this.#codes.length; guess++) {
        if (isCanonical(this.#codes[guess] as Code, previous)) guesses.push(guess);
      }
      return guesses;
    });
  }
}

function isCanonical(code: Code, previous: Int16Array): boolean {
  for (let place = 0; place < code.length; place++) {
    const needed = previous[code[place] as number] as number;
    if (needed >= 0 && code.lastIndexOf(needed, place) < 0) return false;
  }
  return true;
}

function rankOf(code: Code, symbols: number): number {
  let rank = 0;
  for (const symbol of code) rank = rank * symbols + symbol;
  return rank;
}

/** Gives a code's rank after each group's symbols are renamed to appear in their own order. */
function canonicalRanker(symbols: number, groups: readonly (readonly number[])[]): (code: Code) => number {
  const groupOf = range(symbols).map((symbol) => groups.findIndex((group) => group.includes(symbol)));
  return (code) => {
    const used = groups.map(() => 0);
    const canonical: number[] = [];
    for (let place = 0; place < code.length; place++) {
      const symbol = code[place] as number;
      const group = groupOf[symbol] as number;
      if (group < 0) canonical.push(symbol);
      else
        canonical.push(
          canonical[code.indexOf(symbol)] ?? (groups[group]?.[(used[group] as number)++] as number),
        );
    }
    return rankOf(canonical, symbols);
  };
}
