import type { Message } from '../i18n/messages.ts';
import { type Entry, entryFromTuple } from './entry.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

type Tuples = readonly (readonly string[])[];

/** A pack's entries as tuples: for each level, or in `all` where it has no levels. */
export type PackFile = Readonly<Record<Level, Tuples>> | { readonly all: Tuples };

export interface Pack {
  readonly name: string;
  readonly title: Message;
  readonly lang: string;
}

export type PackImport = () => Promise<{ default: PackFile }>;
export type PackSource = readonly [name: string, title: Message, lang: string, ...files: PackImport[]];

export function packOf([name, title, lang]: PackSource): Pack {
  return { name, title, lang };
}

export function entriesOf(file: PackFile, level?: Level): Entry[] {
  const tuples = 'all' in file ? file.all : (level ? [level] : LEVELS).flatMap((each) => file[each]);
  return tuples.map(entryFromTuple);
}
