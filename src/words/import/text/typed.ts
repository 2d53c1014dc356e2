import { isSerialColumn } from '../cell-kinds.ts';
import { filledCells, most, type Row, sampleColumn, type Table } from '../table.ts';
import type { ReadOptions } from '../word-list.ts';
import { withoutCardEnds } from './flashcards.ts';
import { type Line, withoutMarkers } from './lines.ts';
import { type Outline, outlineOf } from './outline.ts';
import {
  BRACKETS,
  chooseSeparator,
  namedSeparator,
  type Separator,
  type SeparatorChoice,
  TYPED_SEPARATORS,
} from './separators.ts';

function withoutStrayCommas(word: string): string {
  return word
    .trim()
    .replace(/([^,;])[,;]{1,9}$/, '$1')
    .replace(/^[,;]{1,9}/, '');
}

export function withoutQuotes(cell: string): string {
  return /^"([^"]*(?:""[^"]*){0,100})"$/.exec(cell.trim())?.[1]?.replaceAll('""', '"') ?? cell;
}

function pairRow({ line, text, body: written }: Line, separators: readonly Separator[]): Row {
  // A spreadsheet that holds a typed list in one column saves a line with a comma in quotes.
  const body = separators.length > 0 ? withoutQuotes(written) : written;
  for (const separator of separators) {
    const found = separator.find(body);
    if (!found) continue;
    const word = withoutStrayCommas(body.slice(0, found.start));
    const clue = body.slice(found.end, separator === BRACKETS ? -1 : undefined);
    return { line, text, cells: [word, clue].map(withoutQuotes) };
  }
  return { line, text, cells: [withoutQuotes(withoutStrayCommas(body))] };
}

/** Splits each item once, into a word and its clue. */
export function typedTable({ items, skipped, title }: Outline, { separator, note }: SeparatorChoice): Table {
  const mixes = separator !== undefined && TYPED_SEPARATORS.includes(separator);
  const separators = separator ? [separator, ...(mixes ? TYPED_SEPARATORS : [])] : [];
  const rows = (separator ? withoutCardEnds(items) : items).map((item) => pairRow(item, separators));
  return { rows, skipped, title, isTyped: true, notes: note ? [note] : [] };
}

/** A typed list is often pasted into one column of a spreadsheet, perhaps beside a column of numbers. */
export function withTypedColumnSplit(table: Table, options: ReadOptions): Table {
  const rows = table.rows.filter(({ line }) => line >= (options.startRow ?? 1));
  const isNumbered = (row: Row) =>
    filledCells(row).length === 2 && isSerialColumn(filledCells(row).slice(0, 1));
  if (table.isAllWords || !rows.every((row) => filledCells(row).length === 1 || isNumbered(row)))
    return table;
  if (rows.some(isNumbered) && (options.wordColumn || !isSerialColumn(sampleColumn(rows, 0)))) return table;
  const lines = rows.map((row) => ({ ...row, body: filledCells(row).at(-1)?.trim() ?? '', marked: false }));
  const chosen = options.separator && table.delimiter === undefined ? options.separator : undefined;
  const isTyped = ({ body, marked }: Line) => marked || /[:=] | [-–—] /.test(body);
  if (!chosen && !most(withoutMarkers(lines), isTyped)) return table;
  const outline = outlineOf(lines, options);
  const choice = chosen
    ? { separator: namedSeparator(chosen) }
    : chooseSeparator(
        outline.items.map(({ body }) => body),
        options,
      );
  const typed = typedTable(outline, choice);
  return {
    ...typed,
    preamble: table.rows.filter(({ line }) => line < (typed.rows[0]?.line ?? 0)),
    title: table.title ?? typed.title,
    sheets: table.sheets ?? [],
    skipped: [...(table.skipped ?? []), ...outline.skipped],
    notes: [...(table.notes ?? []), ...(typed.notes ?? [])],
  };
}
