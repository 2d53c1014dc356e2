import type { SkippedLine, SkipReason } from './skipped.ts';
import type { ListNote } from './word-list.ts';

export interface Row {
  readonly line: number;
  /** As it was written, for the report of skipped lines. */
  readonly text: string;
  readonly cells: readonly string[];
  /** Why the row can give no entry, whichever columns are chosen. */
  readonly fault?: SkipReason | undefined;
}

/** What every decoder gives: the rows that are not empty, and what the file says about them. */
export interface Table {
  readonly rows: readonly Row[];
  /** Lines above `rows` that the decoder left out. The grid shows them, so that the user can start there. */
  readonly preamble?: readonly Row[];
  readonly skipped?: readonly SkippedLine[];
  readonly notes?: readonly ListNote[];
  readonly title?: string | undefined;
  readonly lang?: string | undefined;
  readonly sheets?: readonly string[];
  /** Set where the file names its columns. No row is then a header or a title. */
  readonly labels?: readonly string[];
  /** Columns, from 0, that the file says hold neither words nor clues. */
  readonly reserved?: ReadonlySet<number>;
  /** What the cells were split at. It is needed to rejoin a clue that holds it unquoted. */
  readonly delimiter?: string;
  /** The rows are typed lines such as "word - clue", and not rows of a real table. */
  readonly isTyped?: boolean;
  /** Every cell is a word, unless the user chooses columns. */
  readonly isAllWords?: boolean;
}

const MAX_SAMPLED_ROWS = 200;

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && /\S/.test(cell);
}

export function filledCells(row: Row): string[] {
  return row.cells.filter(isFilled);
}

export function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}

export function rowOfCells(line: number, cells: readonly string[]): Row {
  return { line, cells, text: cells.filter(isFilled).join('\t') };
}

/** Rows taken at even steps through the table. */
export function sampleRows(rows: readonly Row[]): Row[] {
  const step = Math.ceil(rows.length / MAX_SAMPLED_ROWS);
  return Array.from(
    { length: Math.min(rows.length, MAX_SAMPLED_ROWS) },
    (_, at) => rows[at * step] ?? [],
  ).flat();
}

/** The filled cells of a column in the sampled rows. */
export function sampleColumn(rows: readonly Row[], column: number): string[] {
  return sampleRows(rows)
    .map(({ cells }) => cells[column])
    .filter(isFilled);
}

export function countOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.reduce((count, item, index) => count + Number(test(item, index)), 0);
}

/** Whether more than half pass the test. */
export function most<T>(items: readonly T[], test: (item: T, index: number) => boolean): boolean {
  return countOf(items, test) * 2 > items.length;
}

/** Stops counting at ten, which is already a sentence. */
export function wordCount(text: string): number {
  return text.trim().split(/\s+/, 10).length;
}
