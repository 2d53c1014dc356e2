// i18n-ignore-file: names to recognise in users' files
// Tests for whether a row is a header or a title, from the row and the rows below it.

import { isCategoryColumn, isMachineColumn, isSerialColumn } from '../cell-kinds.ts';
import { isCommonName, plainName, roleOf } from '../column-names.ts';
import { countOf, filledCells, isFilled, isWide, most, type Row, sampleColumn, wordCount } from '../table.ts';
import { isCapitalised, isSectionHeading, soundsLikeTitle } from '../titles.ts';
import { languagesNamed } from './language-names.ts';

export interface Candidate {
  readonly row: Row;
  readonly below: readonly Row[];
  readonly isTyped: boolean;
  readonly legacy: boolean;
}

const FESTIVALS =
  'christmas xmas easter halloween thanksgiving hanukkah passover ramadan eid diwali santa noel paques navidad pascua weihnachten ostern natale pasqua natal';
const PLACES = [
  'GB',
  'US',
  'FR',
  'DE',
  'ES',
  'IT',
  'PT',
  'CH',
  'AT',
  'BE',
  'NL',
  'IE',
  'CA',
  'MX',
  'CN',
  'JP',
  'IN',
  '150',
];

/** Words that English writes with a capital, so that a capital is no sign of a header. */
function isProperName(cell: string): boolean {
  const regions = new Intl.DisplayNames('en', { type: 'region' });
  const calendar =
    /^((mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july|august|(septem|octo|novem|decem)ber)$/;
  const name = plainName(cell);
  return (
    name.split(' ').some((part) => FESTIVALS.split(' ').includes(part) || calendar.test(part)) ||
    [...PLACES.map((code) => regions.of(code) ?? ''), 'England', 'London', 'Paris'].some(
      (place) => plainName(place) === name,
    )
  );
}

/** Short enough to be a column's name, and not a sentence. */
export function couldBeHeader(row: Row): boolean {
  return filledCells(row).every((cell) => cell.length < 60 && wordCount(cell) < 4 && !/[.?!]\s*$/.test(cell));
}

function columnsBelow({ row, below }: Candidate): (readonly [name: string, cells: string[]])[] {
  return row.cells.slice(0, 1000).map((name, column) => [name, sampleColumn(below, column)]);
}

function isAboutLanguages(rows: readonly Row[]): boolean {
  return most(rows.slice(0, 5), (row) => languagesNamed(filledCells(row).slice(0, 20)).some(Boolean));
}

function namesLanguages({ row, below }: Candidate): boolean {
  const cells = filledCells(row).slice(0, 20);
  const found = languagesNamed(cells);
  const count = new Set(found.filter(Boolean)).size;
  const isNamed = count > 1 || (count === 1 && cells.every((cell, at) => found[at] || isCommonName(cell)));
  return isNamed && !isAboutLanguages(below);
}

/** A name that differs in kind from the cells below it. */
function standsOut(name: string, cells: readonly string[]): boolean {
  if (!/\p{L}{2}/u.test(name) || cells.length < 2) return false;
  const hasLatin = (text: string) => /[a-z]/i.test(text);
  const isIdentifier = (text: string) => /^[a-z]+(_[a-z\d]+|[A-Z][a-z]+)+$/.test(text.trim());
  const isUpperCase = (text: string) => /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
  return (
    (isMachineColumn(cells) && !isMachineColumn([name])) ||
    (hasLatin(name) && !cells.some(hasLatin)) ||
    (isIdentifier(name) && !cells.some(isIdentifier)) ||
    (cells.length > 2 &&
      isUpperCase(name) &&
      !cells.some(isUpperCase) &&
      wordCount(name) < 3 &&
      name.length > 4) ||
    (cells.length > 7 && isCategoryColumn(cells) && !cells.includes(name) && isCommonName(name))
  );
}

/** The signs that release 0.1 did not know. */
function hasLaterSigns(candidate: Candidate): boolean {
  const { row, below, isTyped } = candidate;
  const cells = filledCells(row);
  if (!couldBeHeader(row)) return false;
  // "name - nombre" and "country,land" are entries, so lower-case names need a third column.
  const looksNamed = cells.every(isCapitalised) || cells.length > 2 || !isTyped;
  const areCommon = (other: Row) => filledCells(other).slice(0, 20).every(isCommonName);
  // A wide table often has a column whose name is the user's own.
  const areMostlyCommon =
    cells.length > 2 && cells.every(isCapitalised) && most(cells.slice(0, 20), isCommonName);
  if (
    ((looksNamed && areCommon(row)) || areMostlyCommon) &&
    !most(below.slice(0, 5), areCommon) &&
    !isTranslatedName(cells)
  )
    return true;
  if (namesLanguages(candidate)) return true;
  return !isTyped && columnsBelow(candidate).some(([name, column]) => standsOut(name, column));
}

/** "week,semana" and "animal,animal" start a vocabulary. */
function isTranslatedName(cells: readonly string[]): boolean {
  const isForeign = (cell: string) =>
    /^(nombre|nom|nome|pais|pays|land|tier|farbe|cancion|chanson|lied)$/.test(plainName(cell));
  if (cells.length > 2) return false;
  return (
    cells.every((cell) => roleOf(cell) === 'other') ||
    new Set(cells.map(plainName)).size === 1 ||
    countOf(cells, isForeign) === 1
  );
}

function isLoneHeader({ row, below, legacy }: Candidate): boolean {
  const name = filledCells(row).join('');
  if (most(below, isWide)) return false;
  if (roleOf(name, legacy) === 'word') return !/^(front|answer|term|phrase|spelling)$/.test(name.trim());
  if (/^(Clue|Definition)s?$/.test(name)) return true;
  if (legacy || below.length < 2 || !isCapitalised(name)) return false;
  if (/^(name|title|song|track|item)s?( name| title)?$/.test(plainName(name))) return true;
  return !below.some(({ text }) => isCapitalised(text)) && languagesNamed([name]).some(Boolean);
}

/** Capitals above rows that have none. */
function hasOnlyCapitals(candidate: Candidate, columns: readonly (readonly string[])[]): boolean {
  const { row, below, isTyped, legacy } = candidate;
  const cells = filledCells(row);
  const differs =
    below.length > 2 && !columns.flat().some(isCapitalised) && cells.every((cell) => wordCount(cell) < 3);
  if (!differs || legacy || cells.some(isCommonName)) return differs;
  return !isTyped && !cells.some(isProperName) && new Set(cells).size === cells.length;
}

export function looksLikeHeader(candidate: Candidate): boolean {
  const { row, below, legacy } = candidate;
  const cells = filledCells(row);
  if (below.length === 0 || cells.some((cell) => wordCount(cell) > 4)) return false;
  if (cells.length === 1) return isLoneHeader(candidate);
  const roles = cells.map((cell) => roleOf(cell, legacy));
  if (!legacy && roles.every((role) => role === 'language')) return !isAboutLanguages(below);
  if (!roles.includes(undefined) && roles.some((role) => role !== 'other')) return true;
  const columns = columnsBelow(candidate);
  const headsSerials = columns.some(
    ([name, column]) => /^\D*\p{L}\D*$/u.test(name.slice(0, 40)) && name.length > 1 && isSerialColumn(column),
  );
  if (headsSerials && (below.length > 2 || roles.some((role) => role !== undefined))) return true;
  if (cells.some((cell) => cell.trim() === 'word') && cells.length > 2) return true;
  if (cells.every(isCapitalised)) {
    if (roles.includes('word') || roles.includes('clue')) return true;
    if (
      hasOnlyCapitals(
        candidate,
        columns.map(([, column]) => column),
      )
    )
      return true;
  }
  return !legacy && hasLaterSigns(candidate);
}

export function looksLikeTitle({ row, below }: Candidate): boolean {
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
  const isAlone = below.length > 1 && below.every(isWide);
  const inLowerCase = !below.some((other) => isCapitalised(other.cells.find(isFilled) ?? ''));
  // One word needs two signs of being a title, since it could also be an entry.
  const signs = countOf([standsApart, isAlone, inLowerCase && (standsApart || isAlone)], Boolean);
  return signs >= (wordCount(text) > 1 ? 1 : 2);
}
