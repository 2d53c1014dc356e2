export function upTo(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

/** Groups items by the reply that each would give, in their order. */
export function splitBy<Item, Reply>(
  items: Iterable<Item>,
  replyOf: (item: Item) => Reply,
): Map<Reply, Item[]> {
  const parts = new Map<Reply, Item[]>();
  for (const item of items) {
    const reply = replyOf(item);
    const part = parts.get(reply);
    if (part) part.push(item);
    else parts.set(reply, [item]);
  }
  return parts;
}

const DOUBT_UNITS = 4096;
const doubts = [0];

/**
 * size × log₂ size. Summed over a move's parts, it is least for the move whose reply tells most.
 * It is a whole number, so that equal splits tie in any order and in every JavaScript engine.
 */
export function doubt(size: number): number {
  while (doubts.length <= size)
    doubts.push(Math.round(doubts.length * Math.log2(doubts.length) * DOUBT_UNITS));
  return doubts[size] as number;
}

/** The first item with the lowest score. */
export function lowest<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item {
  let best: { item: Item; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!best || score < best.score) best = { item, score };
  }
  if (!best) throw new RangeError('There is nothing to choose from');
  return best.item;
}

const GOLDEN_SECTION = 0.6180339887498949;

/** Each number below `total` once, in an order whose every beginning is spread evenly over them all. */
export function* spread(total: number): Generator<number> {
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

/** All of `total` items in order, or an even sample of `most` of them. */
export function sampleOf<Item>(total: number, most: number, itemAt: (number: number) => Item): Item[] {
  if (total <= most) return upTo(total).map((number) => itemAt(number));
  const numbers = spread(total);
  return upTo(most).map(() => itemAt(numbers.next().value));
}
