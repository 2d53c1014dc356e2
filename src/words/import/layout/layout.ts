import { ok } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import { MAX_COLUMNS, MAX_LINES, tooManyCells, tooManyEntries } from '../limits.ts';
import type { SkippedLine } from '../skipped.ts';
import { filledCells, isFilled, isWide, most, type Row, type Table } from '../table.ts';
import { templateOf, withAnswers } from '../templates.ts';
import { headingText } from '../text/outline.ts';
import { isSectionHeading, repeatedTitles } from '../titles.ts';
import { type ListNote, noteFor, type ReadOptions, type ReadResult, refuseFor } from '../word-list.ts';
import { chooseColumns } from './columns.ts';
import { chooseFirstRow } from './first-row.ts';
import { couldBeHeader } from './header-signs.ts';
import { languageOfColumn } from './language-names.ts';

/** Where a table's entries are. Columns count from 0. */
export interface Layout {
  readonly above: readonly Row[];
  readonly body: readonly Row[];
  readonly word: number | 'all';
  readonly clue?: number | undefined;
  readonly hasHeader: boolean;
  readonly title: string | undefined;
  /** The language that the header names. */
  readonly lang?: string | undefined;
  readonly skipped: readonly SkippedLine[];
  readonly notes: readonly ListNote[];
}

interface Sections extends Pick<Layout, 'above' | 'body' | 'title' | 'skipped' | 'notes'> {
  readonly labels: readonly string[] | undefined;
}

function titleOf(row: Row | undefined): string | undefined {
  return row && headingText(isWide(row) ? row.text : filledCells(row).join(''));
}

/** The rows above the user's start are not reported. Its header is the guessed one, or else the row above. */
function splitAtRow(table: Table, startRow: number, options: ReadOptions): Sections {
  const above = table.rows.filter(({ line }) => line < startRow);
  const guess = chooseFirstRow(table, { ...options, header: undefined });
  const last = above.at(-1);
  const nearest = last && isWide(last) && couldBeHeader(last) ? last : undefined;
  const header = (guess.hasHeader && above[guess.titleCount]) || nearest;
  const titleRow = guess.titleCount > 0 ? above[0] : undefined;
  const [labels, title] = [table.labels ?? header?.cells, table.title || titleOf(titleRow)];
  return {
    above,
    body: table.rows.filter(({ line }) => line >= startRow),
    labels,
    title,
    skipped: [],
    notes: [],
  };
}

function splitRows(table: Table, options: ReadOptions): Sections {
  if (options.startRow !== undefined) return splitAtRow(table, options.startRow, options);
  const { rows } = table;
  const guess = chooseFirstRow(table, options);
  const mayGuess = !options.legacy && !table.labels && options.header !== false;
  // A title above each card of a sheet, or a header above each page, is no entry.
  const repeats = new Set(
    mayGuess && !guess.hasHeader ? repeatedTitles(rows).filter((row) => !isWide(row)) : [],
  );
  const titleCount = guess.titleCount || Number(repeats.size > 0);
  const above = rows.slice(0, titleCount + Number(guess.hasHeader));
  const textAbove = new Set(mayGuess && table.rows.some(isWide) ? above.map(({ text }) => text) : []);
  const isRepeat = (row: Row) => repeats.has(row) || textAbove.has(row.text);
  return {
    above,
    body: rows.slice(above.length).map((row) => (isRepeat(row) ? { ...row, fault: 'heading' } : row)),
    labels: table.labels ?? (guess.hasHeader ? rows[titleCount]?.cells : undefined),
    title: table.title || titleOf(titleCount > 0 ? rows[0] : undefined),
    skipped: rows
      .slice(table.title ? 0 : 1, titleCount)
      .map(({ line, text }) => ({ line, text, reason: 'title' })),
    notes: titleCount === guess.titleCount ? guess.notes : [],
  };
}

function everyCell(table: Table, options: ReadOptions): ReadResult<Layout> {
  const { legacy, startRow } = options;
  const sections = splitRows(table, {
    legacy,
    startRow,
    header: table.rows.length > 1 ? options.header : false,
  });
  const { body, above } = sections;
  if (body.reduce((sum, row) => sum + filledCells(row).length, 0) > MAX_LINES) return tooManyEntries();
  const notes = above.length > 0 ? sections.notes.slice(0, 1) : [];
  if (body.length > 1 && !options.wordColumn) {
    notes.push(
      noteFor('wordColumn', msg('Each line was read as several words, not as a word and its clue.')),
    );
  }
  return ok({ ...sections, notes, word: 'all', hasHeader: false });
}

/** People type commas in a clue without quoting it, and press Tab until the clues line up. */
function withCluesRejoined({ body, labels }: Sections, delimiter: string | undefined): readonly Row[] {
  if (delimiter === undefined) return body;
  const width =
    labels?.length ??
    body.reduce((least, row) => (isWide(row) ? Math.min(least, row.cells.length) : least), MAX_COLUMNS);
  if (width < 2) return body;
  return body.map((row) => {
    if (row.cells.length <= width) return row;
    const rest = row.cells.slice(width - 1).filter(isFilled);
    if (delimiter === '\t' && rest.length > 1) return row;
    return { ...row, cells: [...row.cells.slice(0, width - 1), rest.join(delimiter)] };
  });
}

/** In "Owls, Hens & Co,Kites" the comma with a space after it is part of a name. A row with too many cells shows it. */
function withNamesRejoined({ body, labels = [] }: Sections, delimiter: string | undefined): readonly Row[] {
  if (delimiter === undefined || labels.some((label) => label.startsWith(' '))) return body;
  return body.map((row) => {
    if (row.cells.length <= labels.length) return row;
    const cells: string[] = [];
    for (const cell of row.cells) {
      cells.push(cell.startsWith(' ') && cells.length > 0 ? cells.pop() + delimiter + cell : cell);
    }
    return cells.length === labels.length ? { ...row, cells } : row;
  });
}

/** Marks rows such as "Week 4" between the entries. */
function withHeadingsMarked(
  { body, word, clue = -1, hasHeader }: Layout,
  options: ReadOptions,
): readonly Row[] {
  const isHeading = ({ cells, text, line }: Row) => {
    if (word === 'all' || line === options.startRow) return false;
    const cell = cells[word] ?? '';
    // An exported list quotes a word such as "Week 4".
    if (hasHeader) return isSectionHeading(cell) && !isFilled(cells[clue]) && !text.startsWith('"');
    return isSectionHeading(cell) || (cell.endsWith(':') && !isFilled(cells[clue]));
  };
  if (options.header === false || most(body, isHeading)) return body;
  return body.map((row) => (!row.fault && isHeading(row) ? { ...row, fault: 'heading' } : row));
}

function wordAndClue(table: Table, options: ReadOptions): ReadResult<Layout> {
  if (table.rows.some(({ cells }) => cells.findLastIndex(isFilled) >= MAX_COLUMNS)) return tooManyCells();
  const sections = splitRows(table, options);
  const { labels } = sections;
  const template = labels && !options.legacy ? templateOf(labels) : undefined;
  const rows = template
    ? withAnswers(withNamesRejoined(sections, table.delimiter), template)
    : withCluesRejoined(sections, table.delimiter);
  const columns = chooseColumns({ ...table, rows, ...(labels && { labels }) }, options);
  if (!columns.ok) return columns;
  const { word, clue } = columns.value;
  const layout = {
    ...sections,
    body: rows,
    word,
    clue,
    hasHeader: labels !== undefined,
    lang: labels && !options.legacy ? languageOfColumn(labels, word) : undefined,
    notes: [...sections.notes, ...columns.value.notes],
  };
  return ok({ ...layout, body: withHeadingsMarked(layout, options) });
}

/** The second step of reading: chooses the row on which the entries begin, and their columns. */
export function chooseLayout(table: Table, options: ReadOptions): ReadResult<Layout> {
  const { wordColumn, clueColumn, startRow } = options;
  if (table.rows.length > MAX_LINES) return tooManyEntries();
  if (startRow !== undefined && table.rows.every(({ line }) => line < startRow)) {
    const reason = msg('The list has nothing on row {row} or below it. Choose an earlier row.', {
      row: startRow,
    });
    return refuseFor('startRow', 'empty-list', reason);
  }
  const isAllWords = wordColumn
    ? wordColumn.trim().toLowerCase() === 'all'
    : table.isAllWords && (!clueColumn || clueColumn === 'none');
  return isAllWords || table.rows.length === 0 ? everyCell(table, options) : wordAndClue(table, options);
}
