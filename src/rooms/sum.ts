import type { Score } from './protocol.ts';

/** A score before it is ranked. */
export type Sum = Omit<Score, 'rank'>;

export const EMPTY_SUM: Sum = { solved: 0, cost: 0, ms: 0 };

/** With a `sign` of -1, it subtracts. */
export function addSums(a: Sum, b: Sum, sign = 1): Sum {
  return { solved: a.solved + sign * b.solved, cost: a.cost + sign * b.cost, ms: a.ms + sign * b.ms };
}
