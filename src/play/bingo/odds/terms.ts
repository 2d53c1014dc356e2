import type { Shape } from '../../../games/bingo/patterns.ts';

/** Beyond this, as with a dozen unrelated drawings, counting would take longer than simulating. */
const MAX_TERMS = 100_000;

/**
 * Inclusion and exclusion over the shapes. Each key is a set of places, as bits. The chance that some
 * shape is marked is the sum, over the keys, of the value times the chance that all those places are.
 */
export function termsOf(shapes: readonly Shape[]): Map<number, number> | undefined {
  const terms = new Map<number, number>();
  const add = (places: number, weight: number) => {
    const sum = (terms.get(places) ?? 0) + weight;
    if (sum === 0) terms.delete(places);
    else terms.set(places, sum);
  };
  for (const shape of shapes) {
    const bits = shape.reduce((set, place) => set | (1 << place), 0);
    for (const [places, weight] of [...terms]) add(places | bits, -weight);
    add(bits, 1);
    if (terms.size > MAX_TERMS) return undefined;
  }
  return terms;
}
