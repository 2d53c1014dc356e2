import Papa from 'papaparse';
import { tidy } from '../../words/import/tidy.ts';

/** A register may have a title and a date above its headings. */
const MAX_LINES_BEFORE_HEADINGS = 10;
const DELIMITERS = ['\t', ';', ','];
const LIST_MARK = /^(\d+[.)]\s|[-*•]\s)\s*(?=\S)/;
/** A row number, a date or an email address. */
const NOT_PART_OF_NAME = /^\P{L}*$|@/u;

// A plain "Name" is the whole name by itself, and the missing half beside a first or a last name.
const FIRST = /^(first ?names?|forenames?|given ?names?|prénoms?|vorname|primeiro nome|الاسم الأول)$/i;
const LAST =
  /^(last ?names?|surnames?|family ?names?|apellidos?|nom de famille|nachname|familienname|sobrenome|apelido|اسم العائلة|اللقب)$/i;
const FULL =
  /^((full|pupil|student|child)(['’]?s)? ?names?|pupils?|students?|alumn[oa]s?|nombre completo|élèves?|schüler(in)?|alun[oa]s?|nome completo|اسم الطالب)$/i;
const PLAIN = /^(names?|nombres?|noms?|nomes?|namen|الاسم)$/i;

function cellsOf(line: string, delimiter: string): string[] {
  const [cells = []] = Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data;
  return cells.map(tidy);
}

/** The columns that make up a name, in its order. None unless the cells are headings. */
function nameColumns(cells: readonly string[]): number[] {
  const find = (heading: RegExp) => {
    const column = cells.findIndex((cell) => heading.test(cell.replace(/\s*(\(.*\)|:)$/, '')));
    return column < 0 ? undefined : column;
  };
  const [first, last, full, plain] = [FIRST, LAST, FULL, PLAIN].map(find);
  if (first !== undefined && last !== undefined) return [first, last];
  const columns = full !== undefined ? [full] : first !== undefined ? [first, plain] : [plain, last];
  return columns.filter((column) => column !== undefined);
}

/** The names under a row of headings, or undefined if there is no such row. */
function readTable(lines: readonly string[]): string[] | undefined {
  for (const [index, line] of lines.slice(0, MAX_LINES_BEFORE_HEADINGS).entries()) {
    // Under a single heading, a comma is part of a name: "Lee, Ana".
    const delimiter = DELIMITERS.find((one) => line.includes(one)) ?? '\t';
    const headings = cellsOf(line, delimiter);
    const columns = nameColumns(headings);
    if (columns.length === 0) continue;
    return lines.slice(index + 1).map((row) => {
      const cells = cellsOf(row, delimiter);
      return headings.length === 1 ? joinCells(cells) : columns.map((column) => cells[column]).join(' ');
    });
  }
  return undefined;
}

function joinCells(cells: readonly string[]): string {
  const parts = cells.filter((cell) => !NOT_PART_OF_NAME.test(cell));
  return (parts.length > 0 ? parts : cells).join(' ');
}

/** Reads a pasted register: a table with headings, one name on each line, or one line with commas. */
export function readNames(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const items =
    lines.length === 1
      ? text.split(/[,;\t]/)
      : (readTable(lines) ?? lines.map((line) => joinCells(cellsOf(line, '\t'))));
  // A rule or a row of separators has no letter, digit or symbol.
  return items
    .map((item) => tidy(item.trim().replace(LIST_MARK, '')))
    .filter((name) => /[\p{L}\p{N}\p{So}]/u.test(name));
}
