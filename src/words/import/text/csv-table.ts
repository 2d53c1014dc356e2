import { namesWordAndClue, roleOf } from '../column-names.ts';
import { filledCells, most, type Row, type Table, wordCount } from '../table.ts';
import { templateOf } from '../templates.ts';
import type { ListNote, ReadOptions } from '../word-list.ts';
import { delimitedRows } from './delimited.ts';
import type { Line } from './lines.ts';
import { headingText, isHeading, type Outline } from './outline.ts';

const DELIMITERS = ['\t', ';', ',', '|'];

/** The delimiter of a header that names its columns. Below such a header, every cell is taken as it is. */
export function headerDelimiter(
  text: string,
  lines: readonly Line[],
  { legacy }: ReadOptions,
): string | undefined {
  const top = lines.slice(0, 10).map(({ body }) => body.slice(0, 2000));
  for (const [at, body] of top.entries()) {
    const delimiter = DELIMITERS.find((candidate) => namesWordAndClue(body.split(candidate), legacy));
    if (delimiter === undefined) continue;
    // "Words, meanings" may be only the title of a typed list.
    const isSpaced = body.includes(`${delimiter} `);
    return !isSpaced || most(top.slice(at + 1), (below) => below.includes(delimiter)) ? delimiter : undefined;
  }
  if (legacy) return undefined;
  // The headers of quiz templates have line breaks and commas inside quotes.
  const rows = text
    .slice(0, 10_000)
    .replace(/"[^"]*"/g, (field) => field.replace(/["\n\t;,|]/g, ' '))
    .split('\n', 20);
  return DELIMITERS.find((delimiter) => rows.some((row) => templateOf(row.split(delimiter))));
}

/** Whether words run on from line to line, and do not stand in columns. */
function runsOn(rows: readonly Row[], delimiter: string, { legacy }: ReadOptions): boolean {
  const sample = rows.slice(0, 200).map(filledCells);
  const first = sample.find((row) => row.length > 1) ?? [];
  if (namesWordAndClue(first, legacy) && (sample.length > 1 || first.every((cell) => roleOf(cell, legacy))))
    return false;
  if (sample.length === 1) return delimiter !== '\t' || first.length > 2;
  const cells = sample.flatMap((row) => (row.length > 1 ? row.slice(0, 50) : []));
  const areWords = cells.every((cell) => wordCount(cell) <= 3 && !/\d/.test(cell));
  if (delimiter === '\t' || !areWords) return false;
  const isTerse = most(cells, (cell) => wordCount(cell) === 1) && cells.every((cell) => wordCount(cell) < 3);
  const isSpaced = most(cells, (cell) => cell.startsWith(' '));
  const widths = rows.slice(sample.indexOf(first), 200).map((row) => row.cells.length);
  const isRagged = new Set(widths).size > 1;
  return (
    (first.length > 3 && (isSpaced || isRagged)) || (first.length === 3 && isSpaced && isRagged && isTerse)
  );
}

/** Plain CSV or TSV. A row that starts with "# " is a comment. */
export async function csvTable(
  text: string,
  delimiter: string,
  { startRow, legacy }: ReadOptions,
): Promise<Table> {
  const rows = await delimitedRows(text, delimiter);
  const isComment = (row: Row) =>
    isHeading(row.text) && !namesWordAndClue(row.cells, legacy) && row.line !== startRow;
  const [first] = rows;
  return {
    rows: rows.filter((row) => !isComment(row)),
    title: first && isComment(first) ? headingText(filledCells(first).join(',')) : undefined,
    delimiter,
  };
}

/** Splits items whose numbers and bullets are already removed. */
export async function itemsTable({ items, skipped, title }: Outline, delimiter: string): Promise<Table> {
  const parsed = await delimitedRows(items.map(({ body }) => body).join('\n'), delimiter);
  const rows = parsed.map((row) => {
    const { line, text } = items[row.line - 1] ?? row;
    return { ...row, line, text };
  });
  return { rows, skipped, title, isTyped: true };
}

/** Lines with a delimiter but no known header: CSV, a typed list, or words that run on. */
export async function delimitedTable(
  text: string,
  outline: Outline,
  { delimiter, note }: { delimiter: string; note: ListNote | undefined },
  options: ReadOptions,
): Promise<Table> {
  const plain = await csvTable(text, delimiter, options);
  const isTyped = outline.items.length === 1 || most(outline.items, ({ marked }) => marked);
  const isMultiline = plain.rows.some((row) => row.text.includes('\n'));
  const table = isTyped && !isMultiline ? await itemsTable(outline, delimiter) : plain;
  const isAllWords = runsOn(table.rows, delimiter, options);
  return { ...table, delimiter, isAllWords, notes: note && !isAllWords ? [note] : [] };
}
