import { type Entry, entryOf } from '../../words/entry.ts';

/** Keeps the words of printed cards, and takes their clues from `list`. `missing` counts words that it lacks. */
export function withDetailsFrom(
  printed: readonly Entry[],
  list: readonly Entry[],
): { entries: Entry[]; missing: number } {
  const byWord = new Map(list.toReversed().map((entry) => [entry.word.toLowerCase(), entry]));
  let missing = 0;
  const entries = printed.map((entry) => {
    const current = byWord.get(entry.word.toLowerCase());
    if (!current) missing++;
    return current ? entryOf({ ...current, word: entry.word }) : entry;
  });
  return { entries, missing };
}
