import { type Random, sample } from '../../core/random.ts';
import type { CodeRules } from '../../games/bulls/code.ts';
import type { BullsGuess, BullsView } from '../../games/bulls/rules.ts';
import { score } from '../../games/bulls/score.ts';
import { characters } from '../../words/alphabet.ts';
import { range } from '../collections.ts';
import { type Constraint, holds, type Literal, not, type System } from './constraints.ts';
import type { LogicModel } from './generate.ts';

export type BullsSource =
  | { readonly kind: 'matches' | 'bulls'; readonly clue: BullsGuess }
  | { readonly kind: 'no-cows'; readonly clue: BullsGuess; readonly symbol: string }
  | { readonly kind: 'symbol'; readonly symbol: string }
  | { readonly kind: 'place'; readonly place: number }
  | { readonly kind: 'length' };

/** That a symbol is at a place, counted from 0, or that the code has at least so many copies of it. */
export type BullsFact = { readonly symbol: string } & (
  | { readonly place: number }
  | { readonly copies: number }
);

/** Numbers the facts about a code: first each symbol at each place, and then each symbol's copies. */
export class CodeFacts {
  readonly #rules: CodeRules;
  readonly #maxCopies: number;
  readonly #placements: number;

  constructor(rules: CodeRules) {
    this.#rules = rules;
    this.#maxCopies = rules.repeats ? rules.length : 1;
    this.#placements = rules.symbols.length * rules.length;
  }

  read(fact: number): BullsFact {
    const { symbols, length } = this.#rules;
    if (fact < this.#placements) {
      return { symbol: symbols[Math.floor(fact / length)] as string, place: fact % length };
    }
    const index = fact - this.#placements;
    return {
      symbol: symbols[Math.floor(index / this.#maxCopies)] as string,
      copies: (index % this.#maxCopies) + 1,
    };
  }

  /** The game's rules, and these clues. */
  system(clues: readonly BullsGuess[]): System<BullsSource> {
    const { symbols, length } = this.#rules;
    const copiesOf = (symbol: string) => range(this.#maxCopies).map((copy) => this.#has(symbol, copy));
    const constraints = [
      ...symbols.flatMap((symbol) => {
        const source = { kind: 'symbol', symbol } as const;
        const places = range(length).map((place) => this.#at(symbol, place));
        const implies = (cause: Literal, effect: Literal): Constraint<BullsSource> => ({
          ...exactly(1, [cause, not(effect)], source, 'obvious'),
          min: 0,
        });
        const [first, ...more] = copiesOf(symbol) as [Literal, ...Literal[]];
        return [
          // A symbol fills as many places as it has copies.
          exactly(this.#maxCopies, [...places, ...copiesOf(symbol).map(not)], source, 'obvious'),
          ...more.map((literal, copy) => implies(literal, this.#has(symbol, copy))),
          ...(more.length > 0 ? places.map((literal) => implies(literal, first)) : []),
        ];
      }),
      exactly(length, symbols.flatMap(copiesOf), { kind: 'length' }, 'total'),
      ...range(length).map((place) => {
        const literals = symbols.map((symbol) => this.#at(symbol, place));
        return exactly(1, literals, { kind: 'place', place }, 'place');
      }),
      ...clues.flatMap((clue) => this.constraintsOf(clue)),
    ];
    const facts = this.#placements + symbols.length * this.#maxCopies;
    return { facts, answer: { facts: this.#placements, size: length }, constraints };
  }

  constraintsOf(clue: BullsGuess): Constraint<BullsSource>[] {
    const code = characters(clue.guess);
    const placed = code.map((symbol, place) => this.#at(symbol, place));
    const matched = code.map((symbol, place) =>
      this.#has(symbol, code.slice(0, place).filter((earlier) => earlier === symbol).length),
    );
    const constraints = [
      exactly(clue.bulls + clue.cows, matched, { kind: 'matches', clue }, 'clue'),
      exactly(clue.bulls, placed, { kind: 'bulls', clue }, 'clue'),
    ];
    if (clue.cows > 0 || clue.bulls === 0) return constraints;
    // The counts imply this, but a person sees it at once.
    const inPlaceOrOut = code.flatMap((symbol, place) => {
      if (code.indexOf(symbol) !== code.lastIndexOf(symbol)) return [];
      const literals = [placed[place] as Literal, not(matched[place] as Literal)];
      return { ...exactly(1, literals, { kind: 'no-cows', clue, symbol }, 'detail'), max: 2 };
    });
    return [...constraints, ...inPlaceOrOut];
  }

  #at(symbol: string, place: number): Literal {
    return holds(this.#rules.symbols.indexOf(symbol) * this.#rules.length + place);
  }

  /** That the code has more than `earlier` copies of the symbol. */
  #has(symbol: string, earlier: number): Literal {
    return holds(this.#placements + this.#rules.symbols.indexOf(symbol) * this.#maxCopies + earlier);
  }
}

function exactly(
  count: number,
  literals: readonly Literal[],
  source: BullsSource,
  role: Constraint['role'],
): Constraint<BullsSource> {
  return { literals, min: count, max: count, source, role };
}

export function bullsSystem(view: BullsView): System<BullsSource> {
  return new CodeFacts(view).system(view.guesses.slice(0, view.given));
}

const TRIES_FOR_A_CLUE = 20;

export function bullsModel(rules: CodeRules): LogicModel {
  const { symbols, length, repeats } = rules;
  const facts = new CodeFacts(rules);
  const drawCode = (random: Random) =>
    (repeats
      ? range(length).map(() => random.below(symbols.length))
      : sample(symbols.length, length, random)
    ).map((number) => symbols[number] as string);
  return {
    rules: facts.system([]),
    choices: { easy: 6, medium: 3, hard: 1 },
    draw(random) {
      const secret = drawCode(random);
      return {
        secret: secret.join(''),
        nextClue(taken) {
          for (let tries = 0; tries < TRIES_FOR_A_CLUE; tries++) {
            const code = drawCode(random);
            const clue = { guess: code.join(''), ...score(secret, code) };
            // With one wrong place a clue all but spells the secret, unless the code is short.
            const isTooClose = clue.bulls >= Math.max(3, length - 1);
            if (isTooClose || taken.some(({ name }) => name === clue.guess)) continue;
            return { name: clue.guess, constraints: facts.constraintsOf(clue) };
          }
          return undefined;
        },
      };
    },
  };
}
