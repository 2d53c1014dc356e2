import { quoted } from '../../core/text.ts';
import {
  isCapitalised,
  isSectionHeading,
  namesWordAndClue,
  plainName,
  roleOf,
  soundsLikeTitle,
} from './headings.ts';
import { countOf, filledCells, isFilled, most, type Row, type Table, wordCount } from './table.ts';
import { headingText } from './titles.ts';
import type { ListNote, ListSettings } from './word-list.ts';

/** A table's rows, parted into what stands above the entries and the entries themselves. */
export interface Sections {
  readonly titles: readonly Row[];
  readonly labels: readonly string[] | undefined;
  readonly body: readonly Row[];
  readonly notes: readonly ListNote[];
}

const SEARCHED_ROWS = 10;
const SAMPLED_ROWS = 200;
const SERIAL =
  /^(?:(?:#|\p{L}{1,4}[-_]?)?[-(]?\d[\d.,/: -]*[)%]?|[\da-f-]{32,36}|[^\p{L}\p{N}\p{So}]|[●○■o])$/iu;

/** Numbers, dates, IDs and bullets. */
export function isSerialColumn(cells: readonly string[]): boolean {
  const serials = countOf(cells, (cell) => cell.length <= 40 && SERIAL.test(cell.trim()));
  return cells.length > 0 && serials >= cells.length * 0.75;
}

export function sampleOfColumn(rows: readonly Row[], column: number): string[] {
  const step = Math.ceil(rows.length / SAMPLED_ROWS);
  return Array.from(
    { length: Math.min(rows.length, SAMPLED_ROWS) },
    (_, at) => rows[at * step]?.cells[column],
  ).filter(isFilled);
}

export function titleOf(row: Row): string {
  return headingText(filledCells(row).length > 1 ? row.text : filledCells(row).join(''));
}

function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}

function namesChosenColumn(row: Row, { wordColumn, clueColumn }: ListSettings): boolean {
  const names = [wordColumn, clueColumn].flatMap((name) =>
    name && !/^(\d+|none|all)$/i.test(name) ? plainName(name) : [],
  );
  return row.cells.some((cell) => isFilled(cell) && names.includes(plainName(cell)));
}

function looksLikeHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  const roles = cells.map(roleOf);
  if (below.length === 0 || cells.some((cell) => wordCount(cell) > 4)) return false;
  if (cells.length === 1) {
    const named = roles[0] === 'word' && !/^(front|answer|term|phrase|spelling)$/.test(cells.join('').trim());
    return (
      (named || (roles[0] === 'clue' && /^(Clue|Definition)s?$/.test(cells.join('')))) && !most(below, isWide)
    );
  }
  if (!roles.includes(undefined) && roles.some((role) => role !== 'other')) return true;
  const columns = row.cells.map((_, column) => sampleOfColumn(below, column));
  const headsSerials = row.cells.some(
    (cell, column) =>
      /^\D*\p{L}\D*$/u.test(cell.slice(0, 40)) && cell.length > 1 && isSerialColumn(columns[column] ?? []),
  );
  if (headsSerials && (below.length > 2 || roles.some((role) => role !== undefined))) return true;
  if (cells.some((cell) => cell.trim() === 'word') && cells.length > 2) return true;
  if (!cells.every(isCapitalised)) return false;
  const inLowerCase = below.length > 2 && !columns.flat().some(isCapitalised);
  return (
    roles.includes('word') ||
    roles.includes('clue') ||
    (inLowerCase && cells.every((cell) => wordCount(cell) < 3))
  );
}

function looksLikeTitle(row: Row, below: readonly Row[]): boolean {
  const [next, afterNext] = below;
  if (!next) return false;
  const text = filledCells(row).join(' ').trim();
  const standsApart = next.line > row.line + 1 && afterNext?.line === next.line + 1;
  if (isWide(row)) {
    if (soundsLikeTitle(next.text)) return false;
    return filledCells(row).some(isSectionHeading) || (standsApart && soundsLikeTitle(text));
  }
  if (text.endsWith(':')) return true;
  if (soundsLikeTitle(text)) return !most(below, (other) => soundsLikeTitle(other.text));
  if (!isCapitalised(text)) return false;
  const alone = below.length > 1 && below.every(isWide);
  const inLowerCase = !below.some((other) => isCapitalised(filledCells(other)[0] ?? ''));
  // One word needs two signs of being a title, since it could as well be an entry.
  return (
    countOf([standsApart, alone, inLowerCase && (standsApart || alone)], Boolean) >=
    (wordCount(text) > 1 ? 1 : 2)
  );
}

function parted(rows: readonly Row[], titleCount: number, headed: boolean, doubt?: Row): Sections {
  const message = `Line ${doubt?.line}, ${quoted(doubt?.text.replaceAll('\t', ' ').trim() ?? '')}, was taken for a header or title, not an entry.`;
  return {
    titles: rows.slice(0, titleCount),
    labels: headed ? rows[titleCount]?.cells : undefined,
    body: rows.slice(titleCount + Number(headed)),
    notes: doubt ? [{ setting: 'header', message }] : [],
  };
}

export function sectionsOf({ rows, labels, title }: Table, settings: ListSettings): Sections {
  if (labels || settings.header === false) return { titles: [], labels, body: rows, notes: [] };
  const top = rows.slice(0, SEARCHED_ROWS);
  const below = (index: number) => rows.slice(index + 1, index + 1 + SAMPLED_ROWS);

  const named = top.findIndex((row) => namesWordAndClue(row.cells) || namesChosenColumn(row, settings));
  // Further down a list, "word,definition" is an entry like the rows above it.
  const likeEntries = top
    .slice(0, Math.max(named, 0))
    .filter(
      (row, index) => isWide(row) && !soundsLikeTitle(row.text) && top[index + 1]?.line === row.line + 1,
    );
  const isHeader =
    named >= 0 &&
    likeEntries.every((row) => isCapitalised(row.text)) &&
    likeEntries.length <= Math.min(3, below(named).length);
  if (isHeader) return parted(rows, named, true, likeEntries[0]);

  const firstWide = top.findIndex((row, index) => isWide(row) && !looksLikeTitle(row, below(index)));
  const wide = top[firstWide];
  if (wide && firstWide < 4 && looksLikeHeader(wide, below(firstWide))) {
    return parted(rows, firstWide, true, settings.header ? undefined : wide);
  }
  const unlike = top.findIndex((row, index) => index > 1 || !looksLikeTitle(row, below(index)));
  const titleCount = Math.max(unlike, 0);
  const first = top[titleCount];
  const forced = settings.header === true && titleCount === 0 && title === undefined;
  const headed = first !== undefined && (forced || looksLikeHeader(first, below(titleCount)));
  const doubted = !settings.header && (headed || titleCount > 0);
  const sections = parted(rows, titleCount, headed, doubted ? top[0] : undefined);
  const [entry, ...others] = sections.body;
  const standsOut = entry === rows[0] && entry && !isWide(entry) && others.length > 1 && others.every(isWide);
  if (!standsOut || title !== undefined) return sections;
  const message = `Line ${entry.line}, ${quoted(entry.text.trim())}, was taken for a word with no clue, not a title.`;
  return { ...sections, notes: [{ setting: 'header', message }] };
}
