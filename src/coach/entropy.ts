const ENTROPY_SCALE = 4096;
const entropyCosts = [0];

/**
 * size × log₂ size. Its sum over the groups that a move leaves is lowest for the most informative move.
 * It is a whole number, so that equal splits tie in any order and in every JavaScript engine.
 */
export function entropyCost(size: number): number {
  while (entropyCosts.length <= size)
    entropyCosts.push(Math.round(entropyCosts.length * Math.log2(entropyCosts.length) * ENTROPY_SCALE));
  return entropyCosts[size] as number;
}
