import { ok } from '../../../core/result.ts';
import { quoted } from '../../../core/text.ts';
import { allOf, anyOf, msg } from '../../../i18n/messages.ts';
import { isCategoryColumn, isMachineColumn, isSerialColumn } from '../cell-kinds.ts';
import { type ColumnRole, isDataName, plainName, roleOf } from '../column-names.ts';
import { isFilled, most, sampleColumn, sampleRows, type Table, wordCount } from '../table.ts';
import { templateOf } from '../templates.ts';
import { tidy } from '../tidy.ts';
import { type ListNote, noteFor, type ReadOptions, type ReadResult, refuseFor } from '../word-list.ts';

interface Column {
  readonly index: number;
  /** Empty where there is no header. */
  readonly label: string;
  readonly role: ColumnRole | undefined;
  readonly sample: readonly string[];
  /** It is not empty, and the file does not reserve it. */
  readonly isUsable: boolean;
}

/** Columns count from 0. */
export interface ColumnChoice {
  readonly word: number;
  readonly clue: number | undefined;
  readonly notes: readonly ListNote[];
}

/** The table's entries, and the names of its columns. */
type Body = Pick<Table, 'rows' | 'labels' | 'reserved' | 'isTyped'>;

function columnsOf({ rows, labels = [], reserved }: Body, legacy = false): Column[] {
  const filled = new Set<number>();
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) if (!filled.has(index) && isFilled(cell)) filled.add(index);
  }
  const length = Math.max(labels.findLastIndex(isFilled), ...filled) + 1;
  return Array.from({ length }, (_, index) => ({
    index,
    label: tidy(labels[index]?.slice(0, 1000) ?? '')
      .replace(/\p{C}/gu, '')
      .slice(0, 100),
    role: roleOf(labels[index] ?? '', legacy),
    sample: sampleColumn(rows, index),
    isUsable: filled.has(index) && !reserved?.has(index),
  }));
}

/** Gives the role `other` to columns of data, and to those that are nearly empty beside fuller ones. */
function withDataMarked(columns: readonly Column[], { rows, labels, isTyped }: Body): Column[] {
  const template = labels && templateOf(labels);
  if (template) {
    const roleAt = (index: number) =>
      index === template.word ? 'word' : index === template.clue ? 'clue' : 'other';
    return columns.map((column) => ({ ...column, role: roleAt(column.index) }));
  }
  const rowCount = sampleRows(rows).length;
  const isSparse = ({ sample }: Column) => sample.length * 3 <= rowCount;
  const fullCount = columns.filter((column) => isText(column) && !isSparse(column)).length;
  const isData = (column: Column) =>
    isMachineColumn(column.sample) ||
    // "Animal,Sound" has nothing else for a clue.
    (isDataName(column.label) && columns.length > 2) ||
    // "seven = 7" and "3 + 4 = 7" have numbers for clues.
    (!isTyped && isSerialColumn(column.sample)) ||
    (isSparse(column) &&
      (fullCount > 1 || (!isTyped && fullCount === 1 && (column.label !== '' || column.index === 0))));
  return columns.map((column) =>
    column.role === undefined && isData(column) ? { ...column, role: 'other' } : column,
  );
}

function nameOf({ index, label }: Column): string {
  return label ? `${index + 1} (${quoted(label)})` : String(index + 1);
}

function namedColumn(
  columns: readonly Column[],
  setting: 'wordColumn' | 'clueColumn',
  name: string,
): ReadResult<Column> {
  const wanted = name.trim();
  // i18n-ignore: the name that selects a column with no header
  const labelOf = ({ label, index }: Column) => label || `Column ${index + 1}`;
  const column = /^\d+$/.test(wanted)
    ? columns[Number(wanted) - 1]
    : (columns.find((other) => labelOf(other) === wanted) ??
      columns.find((other) => plainName(labelOf(other)) === plainName(wanted)));
  if (column) return ok(column);
  const choices = anyOf(columns.slice(0, 20).map(nameOf));
  return refuseFor(
    setting,
    'unknown-column',
    msg('There is no column {name}. Choose {choices}.', { name: quoted(name), choices }),
  );
}

function isText(column: Column): boolean {
  return column.isUsable && column.role !== 'other' && !isSerialColumn(column.sample);
}

function likeliestWord(columns: readonly Column[]): Column | undefined {
  const texts = columns.filter((column) => isText(column) && column.role !== 'clue');
  return (
    columns.find(({ role, isUsable }) => role === 'word' && isUsable) ??
    columns.find(({ role }) => role === 'word') ??
    texts.find(({ sample }) => texts.length < 3 || !isCategoryColumn(sample)) ??
    columns.find(({ role, isUsable }) => role !== 'clue' && isUsable) ??
    columns.find(({ isUsable }) => isUsable)
  );
}

function likeliestClue(columns: readonly Column[], word: Column): Column | undefined {
  const others = columns.filter((column) => column !== word);
  const texts = others.filter(isText);
  const after = texts.filter(({ index }) => index > word.index);
  const isVaried = ({ sample }: Column) => !isCategoryColumn(sample);
  const isPair = columns.filter(({ isUsable }) => isUsable).length === 2;
  return (
    others.find(({ role, isUsable }) => role === 'clue' && isUsable) ??
    after.find(isVaried) ??
    after[0] ??
    texts.findLast(isVaried) ??
    others.find(({ isUsable, role, index }) => isPair && isUsable && role !== 'other' && index > word.index)
  );
}

function notesOn(
  columns: readonly Column[],
  word: Column,
  clue: Column | undefined,
  options: ReadOptions,
): ListNote[] {
  const unused = columns.filter(
    (column) =>
      column.isUsable &&
      column !== word &&
      column !== clue &&
      (column.role !== 'other' || (!clue && (column.index > word.index || !isSerialColumn(column.sample)))),
  );
  const seemsSwapped =
    clue !== undefined &&
    most(word.sample, (cell) => wordCount(cell) > 3) &&
    most(clue.sample, (cell) => wordCount(cell) < 3);
  const isWordSure = Boolean(options.wordColumn) || word.role === 'word';
  const isClueSure = Boolean(options.clueColumn) || clue?.role === 'clue';
  const isTranslation = word.role === 'language' && clue?.role === 'language';
  const isDoubtful = isWordSure
    ? !isClueSure && unused.length > 0
    : unused.length > 0 || seemsSwapped || isTranslation || word.role === 'clue';
  if (!isDoubtful) return [];
  const choice = clue
    ? msg('Words were taken from column {word} and clues from column {clue}.', {
        word: nameOf(word),
        clue: nameOf(clue),
      })
    : msg('Words were taken from column {word}, with no clues.', { word: nameOf(word) });
  const message =
    unused.length > 0
      ? msg('{choice} Not used: {count, plural, one {column} other {columns}} {columns}.', {
          choice,
          count: unused.length,
          columns: allOf(unused.slice(0, 10).map(nameOf)),
        })
      : choice;
  return [noteFor(isWordSure ? 'clueColumn' : 'wordColumn', message)];
}

export function chooseColumns(body: Body, options: ReadOptions): ReadResult<ColumnChoice> {
  const columns = options.legacy ? columnsOf(body, true) : withDataMarked(columnsOf(body), body);
  const { wordColumn, clueColumn } = options;
  const hasNoClues = clueColumn?.trim().toLowerCase() === 'none';
  const namedWord = wordColumn ? namedColumn(columns, 'wordColumn', wordColumn) : undefined;
  if (namedWord && !namedWord.ok) return namedWord;
  const namedClue = clueColumn && !hasNoClues ? namedColumn(columns, 'clueColumn', clueColumn) : undefined;
  if (namedClue && !namedClue.ok) return namedClue;

  const word =
    namedWord?.value ?? likeliestWord(columns.filter((column) => column !== namedClue?.value)) ?? columns[0];
  if (!word) return ok({ word: 0, clue: undefined, notes: [] });
  if (word === namedClue?.value) {
    const reason = msg('Column {column} cannot hold both the words and their clues.', {
      column: nameOf(word),
    });
    return refuseFor('clueColumn', 'same-column', reason);
  }
  const clue = hasNoClues ? undefined : (namedClue?.value ?? likeliestClue(columns, word));
  return ok({ word: word.index, clue: clue?.index, notes: notesOn(columns, word, clue, options) });
}
