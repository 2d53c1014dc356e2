import type { ListNote, SkippedLine } from './word-list.ts';

export interface Row {
  readonly line: number;
  /** As it was written, for the report of skipped lines. */
  readonly text: string;
  readonly cells: readonly string[];
  /** Why the row can give no entry, whichever columns are chosen. */
  readonly fault?: string | undefined;
}

/** Every kind of list is first read as a table, so that columns and entries are chosen in one way. */
export interface Table {
  readonly rows: readonly Row[];
  readonly skipped?: readonly SkippedLine[];
  readonly notes?: readonly ListNote[];
  readonly title?: string | undefined;
  readonly lang?: string | undefined;
  readonly sheets?: readonly string[];
  /** Given where the file says what its columns are: then no row is a header or a title. */
  readonly labels?: readonly string[];
  /** Columns, from 0, that the file says hold neither words nor clues. */
  readonly reserved?: ReadonlySet<number>;
  /** What the cells were split at, to put together a clue that holds it unquoted. */
  readonly delimiter?: string;
  /** Every cell is a word, unless columns are chosen. */
  readonly flows?: boolean;
}

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && /\S/.test(cell);
}

export function filledCells(row: Row): string[] {
  return row.cells.filter(isFilled);
}

export function countOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.reduce((count, item, index) => count + Number(test(item, index)), 0);
}

/** Whether more than half pass the test. */
export function most<T>(items: readonly T[], test: (item: T, index: number) => boolean): boolean {
  return countOf(items, test) * 2 > items.length;
}

/** Counts no further than ten, which is already a sentence. */
export function wordCount(text: string): number {
  return text.trim().split(/\s+/, 10).length;
}
