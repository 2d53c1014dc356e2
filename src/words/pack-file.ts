import { type Entry, entryFromTuple } from './entry.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A file in packs/: for each level, its entries as tuples. */
export type PackFile = Readonly<Record<Level, readonly (readonly string[])[]>>;

export function entriesOf(file: PackFile, level?: Level): Entry[] {
  return (level ? file[level] : LEVELS.flatMap((each) => file[each])).map(entryFromTuple);
}
