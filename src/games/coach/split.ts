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
