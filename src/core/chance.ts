// i18n-ignore-file: these strings name random streams, and seeds depend on them.
import { type Random, sample, seededRandom } from './random.ts';

/** All the randomness that one deal may use. */
export interface Chance {
  readonly random: Random;
  /** This round's item from a shuffled deck: none comes twice until all have come once. */
  fromDeck<T>(items: readonly T[]): T;
}

export function chanceFor(seed: string, round: number): Chance {
  return {
    random: seededRandom(seed, `round ${round}`),
    fromDeck: <T>(items: readonly T[]) => items[deckIndex(seed, round, items.length)] as T,
  };
}

function deckIndex(seed: string, round: number, size: number): number {
  // Two items can only alternate, so they keep their first order.
  const lap = size > 2 ? Math.floor(round / size) : 0;
  const place = round % size;
  const dealt = (ofLap: number, count: number) => sample(size, count, seededRandom(seed, `deck ${ofLap}`));
  const opensWithRepeat = lap > 0 && place < 2 && dealt(lap, 1)[0] === dealt(lap - 1, size).at(-1);
  const taken = opensWithRepeat ? 1 - place : place;
  return dealt(lap, taken + 1)[taken] as number;
}
