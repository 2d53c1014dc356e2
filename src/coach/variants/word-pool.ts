import type { Chance } from '../../core/chance.ts';
import { sample } from '../../core/random.ts';
import type { Entry } from '../../words/entry.ts';
import { groupBy } from '../collections.ts';
import { MAX_ADVERSARY_WORDS } from './fields.ts';

const groupsOfList = new WeakMap<readonly Entry[], string[][]>();

/**
 * The words that an adversary chooses among. They look alike on an empty board, as `outlineOf` tells.
 * An outline that few words share is passed over, because it leaves little room to dodge.
 */
export function dealWordPool(
  usable: readonly Entry[],
  outlineOf: (word: string) => string | number,
  chance: Chance,
): string[] {
  let groups = groupsOfList.get(usable);
  if (!groups) {
    const all = [
      ...groupBy(
        usable.map(({ word }) => word),
        outlineOf,
      ).values(),
    ];
    const largest = all.reduce((most, { length }) => Math.max(most, length), 0);
    groups = all.filter(({ length }) => length * 2 > largest);
    groupsOfList.set(usable, groups);
  }
  const words = chance.fromDeck(groups);
  // The order decides ties, so shuffling varies the games.
  const count = Math.min(words.length, MAX_ADVERSARY_WORDS);
  return sample(words.length, count, chance.random).map((index) => words[index] as string);
}
