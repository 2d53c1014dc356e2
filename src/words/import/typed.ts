import { withoutCardEnds } from './cards.ts';
import { isSerialColumn, sampleOfColumn } from './header.ts';
import { type Line, withoutMarkers } from './lines.ts';
import {
  BRACKETS,
  chooseSeparator,
  namedSeparator,
  type Separator,
  type SeparatorChoice,
  TYPED_SEPARATORS,
} from './separators.ts';
import { filledCells, most, type Row, type Table } from './table.ts';
import { type Outline, outlineOf } from './titles.ts';
import type { ListSettings } from './word-list.ts';

function withoutStrayCommas(word: string): string {
  return word.trim().replace(/^[,;]{1,9}|(?<![,;])[,;]{1,9}$/g, '');
}

export function withoutQuotes(cell: string): string {
  return /^"([^"]*(?:""[^"]*){0,100})"$/.exec(cell.trim())?.[1]?.replaceAll('""', '"') ?? cell;
}

function pairRow({ line, text, body: written }: Line, separators: readonly Separator[]): Row {
  // A spreadsheet that holds a typed list in one column saves a line with a comma in quotes.
  const body = separators.length > 0 ? withoutQuotes(written) : written;
  for (const separator of separators) {
    const found = separator.pattern.exec(body);
    if (!found) continue;
    const word = withoutStrayCommas(body.slice(0, found.index));
    const clue = body.slice(found.index + found[0].length, separator === BRACKETS ? -1 : undefined);
    return { line, text, cells: [word, clue].map(withoutQuotes) };
  }
  return { line, text, cells: [withoutQuotes(withoutStrayCommas(body))] };
}

/** Splits each item once, into a word and its clue. */
export function typedTable({ items, skipped, title }: Outline, { separator, note }: SeparatorChoice): Table {
  const mixes = separator !== undefined && TYPED_SEPARATORS.includes(separator);
  const separators = separator ? [separator, ...(mixes ? TYPED_SEPARATORS : [])] : [];
  const rows = (separator ? withoutCardEnds(items) : items).map((item) => pairRow(item, separators));
  return { rows, skipped, title, notes: note ? [note] : [] };
}

/** A typed list is often pasted into one column of a spreadsheet, perhaps beside a column of numbers. */
export function withTypedColumnSplit(table: Table, settings: ListSettings): Table {
  const { rows } = table;
  const isNumbered = (row: Row) =>
    filledCells(row).length === 2 && isSerialColumn(filledCells(row).slice(0, 1));
  if (table.flows || !rows.every((row) => filledCells(row).length === 1 || isNumbered(row))) return table;
  if (rows.some(isNumbered) && (settings.wordColumn || !isSerialColumn(sampleOfColumn(rows, 0))))
    return table;
  const lines = rows.map((row) => ({ ...row, body: filledCells(row).at(-1)?.trim() ?? '', marked: false }));
  const chosen = settings.separator && table.delimiter === undefined ? settings.separator : undefined;
  const isTyped = ({ body, marked }: Line) => marked || /[:=] | [-–—] /.test(body);
  if (!chosen && !most(withoutMarkers(lines), isTyped)) return table;
  const outline = outlineOf(lines, settings.header);
  const choice = chosen
    ? { separator: namedSeparator(chosen) }
    : chooseSeparator(outline.items.map(({ body }) => body));
  const typed = typedTable(outline, choice);
  return {
    ...typed,
    title: table.title ?? typed.title,
    sheets: table.sheets ?? [],
    skipped: [...(table.skipped ?? []), ...outline.skipped],
    notes: [...(table.notes ?? []), ...(typed.notes ?? [])],
  };
}
