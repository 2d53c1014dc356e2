import { range } from '../collections.ts';
import { roundEstimate } from '../figures.ts';
import { evenOrder, evenSample } from '../sampling.ts';
import { SolutionCounter } from '../solution-counter.ts';
import type { CandidateCount } from '../solver.ts';
import { type Code, codeCount, type Evidence, type Shape } from './codes.ts';

export interface Candidates extends Omit<CandidateCount, 'source'> {
  /** All the codes that fit, or a sample of them. */
  readonly codes: readonly Code[];
}

export const SAMPLE_SIZE = 1000;
const STEPS = 200_000;
/** Every step looks at every guess, so a long game's steps count several times. */
const GUESSES_PER_STEP = 10;

/**
 * The codes that fit, where there are too many to list. Bulls plus cows depends only on which symbols a
 * code holds, so first come the multisets of symbols, and then the orders of each multiset that give the right
 * bulls. Where the multisets are too many, a sample stands for them all. None is reported only if none fits.
 */
export function findCandidates(shape: Shape, evidence: readonly Evidence[], steps = STEPS): Candidates {
  const symbols = [...new Set([...evidence.flatMap(({ code }) => code), ...range(shape.symbols)])];
  const multisets = multisetsFitting(shape, evidence, symbols);
  const found: { orders: SolutionCounter<OrderState>; first: number }[] = [];
  let total = 0;
  let opened = 0;
  let work = 0;
  for (const number of evenOrder(multisets.count)) {
    if (work > steps && total > 0) break;
    const multiset = multisets
      .solution(number)
      .flatMap((copies, index) => range(copies).map(() => symbols[index] as number));
    const orders = ordersFitting(multiset, evidence);
    if (orders.count > 0) found.push({ orders, first: total });
    total += orders.count;
    work += (orders.work + symbols.length) * Math.ceil((evidence.length + 1) / GUESSES_PER_STEP);
    opened++;
  }

  const codes = evenSample(total, SAMPLE_SIZE, (number) => {
    const { orders, first } = found.findLast(
      (multiset) => multiset.first <= number,
    ) as (typeof found)[number];
    return orders.solution(number - first);
  });
  if (evidence.length === 0) return { codes, possibilities: codeCount(shape), estimated: false };
  const estimated = opened < multisets.count;
  return {
    codes,
    possibilities: estimated ? roundEstimate((total * multisets.count) / opened) : total,
    estimated,
  };
}

export function anyFits(shape: Shape, evidence: readonly Evidence[]): boolean {
  return findCandidates(shape, evidence, 0).possibilities > 0;
}

/** `wanted` has a character for each guess, whose code is what that guess has still to score. */
interface MultisetState {
  readonly index: number;
  readonly room: number;
  readonly wanted: string;
}

function multisetsFitting(
  shape: Shape,
  evidence: readonly Evidence[],
  symbols: readonly number[],
): SolutionCounter<MultisetState> {
  const copiesIn = symbols.map((symbol) =>
    evidence.map(({ code }) => code.filter((one) => one === symbol).length),
  );
  const laterIn = symbols.map((_, index) =>
    evidence.map(({ code }) => code.filter((symbol) => symbols.indexOf(symbol) > index).length),
  );
  return new SolutionCounter<MultisetState>({
    start: { index: 0, room: shape.length, wanted: packed(evidence.map(({ bulls, cows }) => bulls + cows)) },
    key: ({ index, room, wanted }) => String.fromCharCode(index, room) + wanted,
    isSolution: ({ room }) => room === 0,
    steps({ index, room, wanted }, take) {
      const [held, later] = [copiesIn[index], laterIn[index]];
      if (!held || !later) return;
      for (let copies = 0; copies <= (shape.repeats ? room : 1); copies++) {
        const left = reduced(
          wanted,
          (guess) => Math.min(copies, held[guess] as number),
          (guess) => Math.min(room - copies, later[guess] as number),
        );
        if (left !== undefined) take(copies, { index: index + 1, room: room - copies, wanted: left });
      }
    },
  });
}

interface OrderState {
  /** A bit for each of the multiset's symbols that is placed. */
  readonly used: number;
  readonly place: number;
  readonly wanted: string;
}

function ordersFitting(multiset: Code, evidence: readonly Evidence[]): SolutionCounter<OrderState> {
  const chancesAfter = multiset.map((_, place) =>
    evidence.map(
      ({ code }) => code.filter((symbol, later) => later > place && multiset.includes(symbol)).length,
    ),
  );
  return new SolutionCounter<OrderState>({
    start: { used: 0, place: 0, wanted: packed(evidence.map(({ bulls }) => bulls)) },
    key: ({ used, wanted }) => String.fromCharCode(used) + wanted,
    isSolution: ({ place }) => place === multiset.length,
    steps({ used, place, wanted }, take) {
      const chances = chancesAfter[place] as number[];
      multiset.forEach((symbol, index) => {
        const copyWaits = symbol === multiset[index - 1] && !(used & (1 << (index - 1)));
        if (used & (1 << index) || copyWaits) return;
        const left = reduced(
          wanted,
          (guess) => Number(evidence[guess]?.code[place] === symbol),
          (guess) => chances[guess] as number,
        );
        if (left !== undefined) take(symbol, { used: used | (1 << index), place: place + 1, wanted: left });
      });
    },
  });
}

function packed(counts: readonly number[]): string {
  return String.fromCharCode(...counts);
}

/** What is still wanted after a step, unless some guess has now scored too much or can no longer score enough. */
function reduced(
  wanted: string,
  scored: (guess: number) => number,
  most: (guess: number) => number,
): string | undefined {
  const left: number[] = [];
  for (let guess = 0; guess < wanted.length; guess++) {
    const count = wanted.charCodeAt(guess) - scored(guess);
    if (count < 0 || count > most(guess)) return undefined;
    left.push(count);
  }
  return packed(left);
}
