import type { Entry } from './entry.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A file in packs/: for each level, pairs of a word and its clue. */
export type PackFile = Readonly<Record<Level, readonly (readonly string[])[]>>;

export function entriesOf(file: PackFile, level?: Level): Entry[] {
  const pairs = level ? file[level] : LEVELS.flatMap((each) => file[each]);
  return pairs.map(([word = '', clue]) => ({ word, clue }));
}
