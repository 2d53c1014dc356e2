import { ok } from '../../core/result.ts';
import { listed, quoted } from '../../core/text.ts';
import { isSerialColumn, type Sections, sampleOfColumn } from './header.ts';
import { type ColumnRole, plainName, roleOf } from './headings.ts';
import { isFilled, most, type Table, wordCount } from './table.ts';
import { tidy } from './tidy.ts';
import { type ListNote, type ListSettings, type Reading, refuseFor } from './word-list.ts';

interface Column {
  readonly index: number;
  readonly label: string;
  readonly role: ColumnRole | undefined;
  readonly sample: readonly string[];
  /** It holds something, and the file does not set it aside. */
  readonly usable: boolean;
}

/** Columns are counted from 0. */
export interface ColumnChoice {
  readonly word: number;
  readonly clue: number | undefined;
  readonly labels: string[];
  readonly notes: readonly ListNote[];
}

function columnsOf({ body, labels = [] }: Sections, table: Table): Column[] {
  const filled = new Set<number>();
  for (const { cells } of body) {
    for (const [index, cell] of cells.entries()) if (!filled.has(index) && isFilled(cell)) filled.add(index);
  }
  const length = Math.max(labels.findLastIndex(isFilled), ...filled) + 1;
  return Array.from({ length }, (_, index) => ({
    index,
    label:
      tidy(labels[index] ?? '')
        .replace(/\p{C}/gu, '')
        .slice(0, 100) || `Column ${index + 1}`,
    role: roleOf(labels[index] ?? ''),
    sample: sampleOfColumn(body, index),
    usable: filled.has(index) && !table.reserved?.has(index),
  }));
}

function nameOf({ index, label }: Column): string {
  return label === `Column ${index + 1}` ? String(index + 1) : `${index + 1} (${quoted(label)})`;
}

function chosenColumn(
  columns: readonly Column[],
  setting: 'wordColumn' | 'clueColumn',
  name: string,
): Reading<Column> {
  const wanted = name.trim();
  const column = /^\d+$/.test(wanted)
    ? columns[Number(wanted) - 1]
    : (columns.find(({ label }) => label === wanted) ??
      columns.find(({ label }) => plainName(label) === plainName(wanted)));
  if (column) return ok(column);
  const present = listed(columns.slice(0, 20).map(nameOf), 'or');
  return refuseFor(setting, 'unknown-column', `There is no column ${quoted(name)}. Choose ${present}.`);
}

/** A topic or part of speech, which many rows share. */
function isCategory({ sample }: Column): boolean {
  const kinds = new Set(sample).size;
  return sample.length > 2 && kinds * 2 <= sample.length;
}

function isText(column: Column): boolean {
  return column.usable && column.role !== 'other' && !isSerialColumn(column.sample);
}

function likeliestWord(columns: readonly Column[]): Column | undefined {
  const texts = columns.filter((column) => isText(column) && column.role !== 'clue');
  return (
    columns.find(({ role, usable }) => role === 'word' && usable) ??
    columns.find(({ role }) => role === 'word') ??
    texts.find((column) => texts.length < 3 || !isCategory(column)) ??
    columns.find(({ role, usable }) => role !== 'clue' && usable) ??
    columns.find(({ usable }) => usable)
  );
}

function likeliestClue(columns: readonly Column[], word: Column): Column | undefined {
  const others = columns.filter((column) => column !== word);
  const texts = others.filter(isText);
  const after = texts.filter(({ index }) => index > word.index);
  const isPair = columns.filter(({ usable }) => usable).length === 2;
  return (
    others.find(({ role, usable }) => role === 'clue' && usable) ??
    after.find((column) => !isCategory(column)) ??
    after[0] ??
    texts.findLast((column) => !isCategory(column)) ??
    // "seven = 7" and "3 + 4 = 7" have numbers for clues.
    others.find(({ usable, role, index }) => isPair && usable && role !== 'other' && index > word.index)
  );
}

function doubtsAbout(
  columns: readonly Column[],
  word: Column,
  clue: Column | undefined,
  settings: ListSettings,
): ListNote[] {
  const unused = columns.filter(
    (column) =>
      column.usable &&
      column !== word &&
      column !== clue &&
      (column.role !== 'other' || (!clue && !isSerialColumn(column.sample))),
  );
  const seemsSwapped =
    clue !== undefined &&
    most(word.sample, (cell) => wordCount(cell) > 3) &&
    most(clue.sample, (cell) => wordCount(cell) < 3);
  const wordIsSure = Boolean(settings.wordColumn) || word.role === 'word';
  const clueIsSure = Boolean(settings.clueColumn) || clue?.role === 'clue';
  const isTranslation = word.role === 'language' && clue?.role === 'language';
  const inDoubt = wordIsSure
    ? !clueIsSure && unused.length > 0
    : unused.length > 0 || seemsSwapped || isTranslation || word.role === 'clue';
  if (!inDoubt) return [];
  const clues = clue ? ` and clues from column ${nameOf(clue)}` : ', with no clues';
  const left = unused.length > 0 ? ` Not used: column ${listed(unused.slice(0, 10).map(nameOf))}.` : '';
  const message = `Words were taken from column ${nameOf(word)}${clues}.${left}`;
  return [{ setting: wordIsSure ? 'clueColumn' : 'wordColumn', message }];
}

export function chooseColumns(
  sections: Sections,
  table: Table,
  settings: ListSettings,
): Reading<ColumnChoice> {
  const columns = columnsOf(sections, table);
  const { wordColumn, clueColumn } = settings;
  const noClues = clueColumn?.trim().toLowerCase() === 'none';
  const namedWord = wordColumn ? chosenColumn(columns, 'wordColumn', wordColumn) : undefined;
  if (namedWord && !namedWord.ok) return namedWord;
  const namedClue = clueColumn && !noClues ? chosenColumn(columns, 'clueColumn', clueColumn) : undefined;
  if (namedClue && !namedClue.ok) return namedClue;

  const word =
    namedWord?.value ?? likeliestWord(columns.filter((column) => column !== namedClue?.value)) ?? columns[0];
  const labels = columns.map(({ label }) => label);
  if (!word) return ok({ word: 0, clue: undefined, labels, notes: [] });
  if (word === namedClue?.value) {
    return refuseFor(
      'clueColumn',
      'same-column',
      `Column ${nameOf(word)} cannot hold both the words and their clues.`,
    );
  }
  const clue = noClues ? undefined : (namedClue?.value ?? likeliestClue(columns, word));
  return ok({
    word: word.index,
    clue: clue?.index,
    labels,
    notes: doubtsAbout(columns, word, clue, settings),
  });
}
