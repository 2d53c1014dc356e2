import { quoted } from '../../../core/text.ts';
import { msg } from '../../../i18n/messages.ts';
import { isCommonName, namesWordAndClue, plainName } from '../column-names.ts';
import { filledCells, isFilled, isWide, type Row, type Table, wordCount } from '../table.ts';
import { templateOf } from '../templates.ts';
import { isCapitalised, soundsLikeTitle } from '../titles.ts';
import { type ListNote, noteFor, type ReadOptions } from '../word-list.ts';
import { type Candidate, couldBeHeader, looksLikeHeader, looksLikeTitle } from './header-signs.ts';

/** What stands above a table's entries: `titleCount` rows, and then perhaps a header. */
export interface FirstRow {
  readonly titleCount: number;
  readonly hasHeader: boolean;
  readonly notes: readonly ListNote[];
}

const MAX_TITLE_ROWS = 10;
const MAX_ROWS_COMPARED = 200;
const NO_HEADER: FirstRow = { titleCount: 0, hasHeader: false, notes: [] };

function cite({ line, text }: Row) {
  return { line, text: quoted(text.slice(0, 200).replaceAll('\t', ' ').trim()) };
}

function takenForHeader(row: Row | undefined): ListNote[] {
  if (!row) return [];
  const { line, text } = cite(row);
  return [
    noteFor(
      'startRow',
      msg('Line {line}, {text}, was taken for a header or title, not an entry.', { line, text }),
    ),
  ];
}

function takenForEntry([first, ...others]: readonly Row[], { isTyped, title }: Table): ListNote[] {
  if (!first || others.length === 0) return [];
  const { line, text } = cite(first);
  if (!isWide(first)) {
    if (title !== undefined || others.length < 2 || !others.every(isWide)) return [];
    return [
      noteFor(
        'startRow',
        msg('Line {line}, {text}, was taken for a word with no clue, not a title.', { line, text }),
      ),
    ];
  }
  // People seldom type a header, so there it takes a common name, or capitals that the next line lacks.
  const cells = filledCells(first);
  const hasOwnCapitals = cells.every(isCapitalised) && !others[0]?.cells.every(isCapitalised);
  const hasPhrase = cells.some((cell) => wordCount(cell) > 2 && !isCapitalised(cell));
  if (!couldBeHeader(first) || hasPhrase || (isTyped && !hasOwnCapitals && !cells.every(isCommonName)))
    return [];
  return [
    noteFor('startRow', msg('Line {line}, {text}, was taken for an entry, not a header.', { line, text })),
  ];
}

function namesChosenColumn(row: Row, { wordColumn, clueColumn }: ReadOptions): boolean {
  const names = [wordColumn, clueColumn].flatMap((name) =>
    name && !/^(\d+|none|all)$/i.test(name) ? plainName(name) : [],
  );
  return row.cells.some((cell) => isFilled(cell) && names.includes(plainName(cell)));
}

/** A header that says which columns to use. */
function explicitHeader(rows: readonly Row[], options: ReadOptions): FirstRow | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const isKnown = ({ cells }: Row) =>
    namesWordAndClue(cells, options.legacy) || (!options.legacy && templateOf(cells));
  const index = top.findIndex((row) => isKnown(row) || namesChosenColumn(row, options));
  if (index < 0) return undefined;
  // Further down a list, "word,definition" is an entry like the rows above it.
  const likeEntries = top
    .slice(0, index)
    .filter((row, at) => isWide(row) && !soundsLikeTitle(row.text) && top[at + 1]?.line === row.line + 1);
  const isHeader =
    likeEntries.every((row) => isCapitalised(row.text)) &&
    likeEntries.length <= Math.min(3, rows.length - index - 1);
  const isQuiz = !options.legacy && Boolean(templateOf(top[index]?.cells ?? [])?.choices.length);
  return isHeader || isQuiz
    ? { titleCount: index, hasHeader: true, notes: takenForHeader(likeEntries[0]) }
    : undefined;
}

function guessedHeader(table: Table, { header, legacy = false }: ReadOptions): FirstRow {
  const { rows, isTyped = false } = table;
  const top = rows.slice(0, MAX_TITLE_ROWS).map(
    (row, index): Candidate => ({
      row,
      below: rows.slice(index + 1, index + 1 + MAX_ROWS_COMPARED),
      isTyped,
      legacy,
    }),
  );

  const firstWide = top.findIndex((candidate) => isWide(candidate.row) && !looksLikeTitle(candidate));
  const wide = top[firstWide];
  if (wide && firstWide < 4 && looksLikeHeader(wide)) {
    return { titleCount: firstWide, hasHeader: true, notes: header ? [] : takenForHeader(wide.row) };
  }
  const titleCount = Math.max(
    top.findIndex((candidate, index) => index > 1 || !looksLikeTitle(candidate)),
    0,
  );
  const first = top[titleCount];
  if (!first) return NO_HEADER;
  if (header) {
    const hasTitle = titleCount > 0 || table.title !== undefined;
    if (!hasTitle || looksLikeHeader(first)) return { titleCount, hasHeader: true, notes: [] };
    // The title was found without the setting, so in a real table the setting means the row below it.
    const hasHeader = !legacy && !isTyped && isWide(first.row) && couldBeHeader(first.row);
    return { titleCount, hasHeader, notes: hasHeader ? takenForHeader(first.row) : [] };
  }
  const hasHeader = looksLikeHeader(first);
  const notes = [
    ...takenForHeader(hasHeader || titleCount > 0 ? rows[0] : undefined),
    ...(hasHeader ? [] : takenForEntry(rows.slice(titleCount), table)),
  ];
  return { titleCount, hasHeader, notes };
}

/** Finds the row on which the entries begin. */
export function chooseFirstRow(table: Table, options: ReadOptions): FirstRow {
  if (table.labels || options.header === false) return NO_HEADER;
  return explicitHeader(table.rows, options) ?? guessedHeader(table, options);
}
