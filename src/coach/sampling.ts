import { range } from './collections.ts';

const GOLDEN_SECTION = 0.6180339887498949;

/** Each number below `total` once, ordered so that every prefix is spread evenly over the range. */
export function* evenOrder(total: number): Generator<number> {
  let stride = Math.ceil(total * GOLDEN_SECTION);
  while (commonDivisor(stride, total) > 1) stride++;
  for (let given = 0, number = Math.floor(total / 2); given < total; given++) {
    yield number;
    number = (number + stride) % total;
  }
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** All of `total` items in order, or an even sample of `max` of them. */
export function evenSample<Item>(total: number, max: number, itemAt: (number: number) => Item): Item[] {
  if (total <= max) return range(total).map((number) => itemAt(number));
  const numbers = evenOrder(total);
  return range(max).map(() => itemAt(numbers.next().value));
}
