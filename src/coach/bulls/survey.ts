import { roughly } from '../figures.ts';
import type { Standing } from '../solver.ts';
import { sampleOf, spread, upTo } from '../split.ts';
import { Ways } from '../ways.ts';
import { type Code, codeCount, type Evidence, type Shape } from './codes.ts';

export interface Survey extends Standing {
  /** All the codes that fit, or a sample of them. */
  readonly codes: readonly Code[];
}

export const SAMPLE_SIZE = 1000;
const STEPS = 200_000;
/** Every step looks at every guess, so a long game's steps count several times. */
const GUESSES_PER_STEP = 10;

/**
 * The codes that fit, where there are too many to list. Bulls plus cows depends only on which symbols a
 * code holds, so first come the bags of symbols, and then the orders of each bag that give the right
 * bulls. Where the bags are too many, a sample stands for them all. None is reported only if none fits.
 */
export function survey(shape: Shape, evidence: readonly Evidence[], steps = STEPS): Survey {
  const symbols = [...new Set([...evidence.flatMap(({ code }) => code), ...upTo(shape.symbols)])];
  const bags = bagsFitting(shape, evidence, symbols);
  const found: { orders: Ways<Arranging>; first: number }[] = [];
  let total = 0;
  let opened = 0;
  let work = 0;
  for (const number of spread(bags.count)) {
    if (work > steps && total > 0) break;
    const bag = bags.way(number).flatMap((copies, index) => upTo(copies).map(() => symbols[index] as number));
    const orders = ordersFitting(bag, evidence);
    if (orders.count > 0) found.push({ orders, first: total });
    total += orders.count;
    work += (orders.work + symbols.length) * Math.ceil((evidence.length + 1) / GUESSES_PER_STEP);
    opened++;
  }

  const codes = sampleOf(total, SAMPLE_SIZE, (number) => {
    const { orders, first } = found.findLast((bag) => bag.first <= number) as (typeof found)[number];
    return orders.way(number - first);
  });
  if (evidence.length === 0) return { codes, possibilities: codeCount(shape), estimated: false };
  const estimated = opened < bags.count;
  return { codes, possibilities: estimated ? roughly((total * bags.count) / opened) : total, estimated };
}

export function anyFits(shape: Shape, evidence: readonly Evidence[]): boolean {
  return survey(shape, evidence, 0).possibilities > 0;
}

/** `wanted` has a character for each guess, whose code is what that guess has still to score. */
interface Filling {
  readonly index: number;
  readonly room: number;
  readonly wanted: string;
}

function bagsFitting(shape: Shape, evidence: readonly Evidence[], symbols: readonly number[]): Ways<Filling> {
  const copiesIn = symbols.map((symbol) =>
    evidence.map(({ code }) => code.filter((one) => one === symbol).length),
  );
  const laterIn = symbols.map((_, index) =>
    evidence.map(({ code }) => code.filter((symbol) => symbols.indexOf(symbol) > index).length),
  );
  return new Ways<Filling>({
    start: { index: 0, room: shape.length, wanted: packed(evidence.map(({ bulls, cows }) => bulls + cows)) },
    key: ({ index, room, wanted }) => String.fromCharCode(index, room) + wanted,
    isEnd: ({ room }) => room === 0,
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

interface Arranging {
  /** A bit for each of the bag's symbols that is placed. */
  readonly used: number;
  readonly place: number;
  readonly wanted: string;
}

function ordersFitting(bag: Code, evidence: readonly Evidence[]): Ways<Arranging> {
  const chancesAfter = bag.map((_, place) =>
    evidence.map(({ code }) => code.filter((symbol, later) => later > place && bag.includes(symbol)).length),
  );
  return new Ways<Arranging>({
    start: { used: 0, place: 0, wanted: packed(evidence.map(({ bulls }) => bulls)) },
    key: ({ used, wanted }) => String.fromCharCode(used) + wanted,
    isEnd: ({ place }) => place === bag.length,
    steps({ used, place, wanted }, take) {
      const chances = chancesAfter[place] as number[];
      bag.forEach((symbol, index) => {
        const copyWaits = symbol === bag[index - 1] && !(used & (1 << (index - 1)));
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
