import { ok } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { cardsOnOneLine, withoutCardEnds } from './cards.ts';
import { delimitedRows, withQuotesMasked } from './delimited.ts';
import { namesWordAndClue, soundsLikeTitle } from './headings.ts';
import { MAX_LINES, tooManyEntries } from './limits.ts';
import { type Line, linesOf, oneItemEach } from './lines.ts';
import { isMarkdownTable, markdownTable } from './markdown-table.ts';
import {
  chooseSeparator,
  literalSeparator,
  namedSeparator,
  type Separator,
  type SeparatorChoice,
  TYPED_SEPARATORS,
} from './separators.ts';
import { filledCells, most, type Row, type Table, wordCount } from './table.ts';
import { headingText, isHeading, type Outline, outlineOf } from './titles.ts';
import type { ListNote, ListSettings, Reading } from './word-list.ts';

const EXCEL_SEPARATOR = /^"?sep=([^\n"])"?[,;\t]*(?=\n|$)/i;

function withoutStrayCommas(word: string): string {
  return word.trim().replace(/^[,;]{1,9}|(?<![,;])[,;]{1,9}$/g, '');
}

function withoutQuotes(cell: string): string {
  return /^"([^"]*(?:""[^"]*){0,100})"$/.exec(cell.trim())?.[1]?.replaceAll('""', '"') ?? cell;
}

function pairRow({ line, text, body }: Line, separators: readonly Separator[]): Row {
  for (const { pattern } of separators) {
    const found = pattern.exec(body);
    if (!found) continue;
    const word = withoutStrayCommas(body.slice(0, found.index));
    return { line, text, cells: [word, body.slice(found.index + found[0].length)].map(withoutQuotes) };
  }
  return { line, text, cells: [withoutQuotes(withoutStrayCommas(body))] };
}

function typedTable({ items, skipped, title }: Outline, { separator, note }: SeparatorChoice): Table {
  const mixes = separator !== undefined && TYPED_SEPARATORS.includes(separator);
  const separators = separator ? [separator, ...(mixes ? TYPED_SEPARATORS : [])] : [];
  const rows = withoutCardEnds(items).map((item) => pairRow(item, separators));
  return { rows, skipped, title, notes: note ? [note] : [] };
}

/** Words run on from line to line, as opposed to standing in columns. */
function runsOn(rows: readonly Row[], delimiter: string): boolean {
  const sample = rows.slice(0, 200).map(filledCells);
  const [first = []] = sample;
  if (namesWordAndClue(first)) return false;
  if (sample.length === 1) return delimiter !== '\t' || first.length > 2;
  const cells = sample.flatMap((row) => row.slice(0, 50));
  const allWords = cells.every((cell) => wordCount(cell) <= 3 && !/\d/.test(cell));
  if (delimiter === '\t' || !allWords || !most(cells, (cell) => wordCount(cell) === 1)) return false;
  const spaced = most(cells, (cell) => cell.startsWith(' '));
  const ragged = rows.slice(0, 200).some((row) => row.cells.length !== rows[0]?.cells.length);
  return (first.length > 3 && (spaced || ragged)) || (first.length === 3 && spaced && ragged);
}

/** Markers and headings belong to typed lists, so they are only taken off where a table has no header. */
async function delimitedTable(
  text: string,
  outline: Outline,
  delimiter: string,
  note?: ListNote,
): Promise<Table> {
  const written = await delimitedRows(text, delimiter);
  const headed = written.slice(0, 5).some((row) => namesWordAndClue(row.cells));
  const isTyped = !headed && (outline.items.length === 1 || most(outline.items, ({ marked }) => marked));
  const multiline = written.some((row) => row.text.includes('\n'));
  const { rows, ...rest } =
    isTyped && !multiline ? await itemRows(outline, delimiter) : withoutHeadingRows(written);
  const flows = runsOn(rows, delimiter);
  return { ...rest, rows, delimiter, flows, notes: note && !flows ? [note] : [] };
}

async function itemRows({ items, skipped, title }: Outline, delimiter: string): Promise<Table> {
  const parsed = await delimitedRows(items.map(({ body }) => body).join('\n'), delimiter);
  const rows = parsed.map((row) => {
    const { line, text } = items[row.line - 1] ?? row;
    return { ...row, line, text };
  });
  return { rows, skipped, title };
}

function withoutHeadingRows(rows: readonly Row[]): Table {
  const isComment = (row: Row) => isHeading(row.text) && !namesWordAndClue(row.cells);
  const [first] = rows;
  return {
    rows: rows.filter((row) => !isComment(row)),
    title: first && isComment(first) ? headingText(filledCells(first).join(',')) : undefined,
  };
}

/** One line can hold a whole list: as cards, or as words behind a label ("Animals: cat, dog, fish"). */
async function oneLineTable(outline: Outline, chosen?: Separator): Promise<Table | undefined> {
  const [line] = outline.items;
  if (!line || line.marked || line.body.startsWith('"')) return undefined;
  const set = cardsOnOneLine(line, MAX_LINES + 1, chosen);
  if (set) {
    const message = `The line was split into entries at ${quoted(set.between)}, each a word and its clue.`;
    const note = { setting: 'separator', message } as const;
    return typedTable({ ...outline, items: set.cards }, { separator: set.separator, note });
  }
  const [, label, words] = /^([^:,]{1,100}): (.*)$/.exec(line.body) ?? [];
  if (chosen || !label || !words) return undefined;
  const firstFew = words.split(',', 20);
  const isList = firstFew.length > 2 && firstFew.every((word) => wordCount(word) <= 2);
  if (!isList && !(soundsLikeTitle(label) && firstFew.length > 1)) return undefined;
  const message = `${quoted(label)} was taken for a title, and what follows it for words.`;
  const table = await itemRows({ ...outline, title: label, items: [{ ...line, body: words }] }, ',');
  return { ...table, flows: true, notes: [{ setting: 'separator', message }] };
}

/** A title above a line of words has no say in how the words are separated. */
function withoutLoneTitle(outline: Outline, header: boolean | undefined): Outline {
  const [first, second, third] = outline.items;
  if (!first || !second || third || header === false) return outline;
  const isTitle = !/[,;\t]/.test(first.body) && second.body.split(/[,;]/, 4).length > 3;
  if (!isTitle || !(soundsLikeTitle(first.body) || second.line > first.line + 1)) return outline;
  return { ...outline, items: [second], title: outline.title ?? first.body };
}

function separatorOf(text: string, outline: Outline, settings: ListSettings): SeparatorChoice {
  if (settings.separator) return { separator: namedSeparator(settings.separator) };
  const masked = withQuotesMasked(text);
  const { items } = masked === text ? outline : outlineOf(linesOf(masked), settings.header);
  return chooseSeparator(items.map(({ body }) => body));
}

/** Reads anything typed, pasted or saved as CSV. Line breaks must already be `\n`. */
export async function textTable(text: string, settings: ListSettings): Promise<Reading<Table>> {
  const declared = EXCEL_SEPARATOR.exec(text);
  if (declared?.[1]) {
    const { text: delimiter } = namedSeparator(settings.separator ?? '') ?? literalSeparator('');
    const chosen = delimiter.length === 1 ? delimiter : declared[1];
    const rows = await delimitedRows(text.slice(declared[0].length), chosen);
    return ok({ ...withoutHeadingRows(rows), delimiter: chosen });
  }

  const lines = linesOf(text);
  if (!settings.separator && isMarkdownTable(lines)) return ok(markdownTable(lines, settings.header));
  const items = oneItemEach(lines, MAX_LINES + 1);
  if (items.length > MAX_LINES) return tooManyEntries();
  const outline = withoutLoneTitle(outlineOf(items, settings.header), settings.header);
  if (items !== lines && !settings.separator) {
    const choice = chooseSeparator(withoutCardEnds(outline.items).map(({ body }) => body));
    return ok(typedTable(outline, choice));
  }

  const choice = separatorOf(text, outline, settings);
  if (outline.items.length === 1 && (choice.separator || !settings.separator)) {
    const table = await oneLineTable(outline, settings.separator ? choice.separator : undefined);
    if (table) return ok(table);
  }
  const { separator, note } = choice;
  const spacedWords = separator?.text === ' ' && outline.items.length === 1;
  if (!separator || !(separator.delimits || spacedWords)) return ok(typedTable(outline, choice));
  return ok(await delimitedTable(text, outline, separator.text, note));
}
