/** Homework and self-paced rooms give a word this many tries. A pupil who cannot find it must still reach the end. */
export const MAX_TRIES = 3;

/** One try at the item with this key. Pass 0 is the whole list, and each later pass repeats what was missed. */
export interface Try<Key> {
  readonly key: Key;
  readonly pass: number;
  readonly won: boolean;
}

/**
 * The items that `pass` has yet to deal: those that it has not tried, and that no earlier pass found. Missed
 * items come first, in the order in which they were first tried. Rooms' logs replay by this order.
 */
export function queueOf<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
  tries: readonly Try<Key>[],
  pass: number,
): readonly Item[] {
  if (tries.length === 0) return items;
  const done = new Set(tries.filter((one) => one.won || one.pass === pass).map(({ key }) => key));
  const waiting = items.filter((item) => !done.has(keyOf(item)));
  if (pass === 0) return waiting;
  const byKey = new Map(waiting.map((item) => [keyOf(item), item]));
  const missed = tries.flatMap(({ key }) => (byKey.has(key) ? [byKey.get(key) as Item] : []));
  return [...new Set([...missed, ...waiting])];
}
