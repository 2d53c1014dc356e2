// Reading has three steps: a decoder for the format gives rows, `chooseLayout` picks the first row and the
// columns, and `makeEntries` turns those cells into entries.

import { ok, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { type Entry, MAX_ENTRIES } from '../entry.ts';
import { decodeUnicode } from './decode/byte-order-mark.ts';
import { decode } from './decode/decode.ts';
import { type Entries, makeEntries } from './entries.ts';
import { chooseLayout, type Layout } from './layout/layout.ts';
import { checkInputSize, startOf, tooManyEntries } from './limits.ts';
import { describeSkipped, type SkippedLine } from './skipped.ts';
import { isFilled, type Table } from './table.ts';
import { excerpt, tidy } from './tidy.ts';
import {
  type ListGrid,
  type ListNote,
  type ListRefusal,
  type ListSettings,
  noteFor,
  type ReadOptions,
  type ReadResult,
  refuseFor,
  type WordList,
} from './word-list.ts';

const MAX_GRID_ROWS = 60;
const MAX_GRID_COLUMNS = 40;

function gridOf({ preamble = [] }: Table, { above, body, word, clue }: Layout): ListGrid {
  const rows = [preamble, above, body]
    .flatMap((part) => part.slice(0, MAX_GRID_ROWS))
    .slice(0, MAX_GRID_ROWS);
  return {
    rows: rows.map(({ line, cells }) => ({
      line,
      cells: cells.slice(0, Math.min(cells.findLastIndex(isFilled) + 1, MAX_GRID_COLUMNS)).map(excerpt),
    })),
    startRow: body[0]?.line ?? 1,
    wordColumn: word,
    clueColumn: clue,
  };
}

function notesOnEntries(
  { skipped, lostClues }: Entries,
  { word, clue }: Layout,
  options: ReadOptions,
): ListNote[] {
  const notes: ListNote[] = [];
  if (skipped.some(({ reason }) => reason === 'damaged-letter')) {
    notes.push(
      noteFor('encoding', msg('Some letters could not be read. The file may be in another encoding.')),
    );
  }
  // "Artist - Title" lines would lose every song but an artist's first.
  if (lostClues > 0 && word !== 'all' && clue !== undefined && !options.wordColumn) {
    const message = msg(
      '{count, plural, one {# line repeats a word with another clue, and was skipped.} other {# lines repeat a word with another clue, and were skipped.}} If the lines are like "Artist - Title", swap the words and the clues.',
      { count: lostClues },
    );
    notes.push({
      ...noteFor('wordColumn', message),
      suggestion: { wordColumn: `${clue + 1}`, clueColumn: `${word + 1}` },
    });
  }
  return notes;
}

function emptyList([first]: readonly SkippedLine[], { body }: Layout): ListRefusal {
  if (!first) return refuse('empty-list', msg('The list has no words. Write one word on each line.'));
  if (first.reason === 'no-word' && body.some(({ cells }) => cells.length > 1)) {
    return refuseFor('wordColumn', 'empty-list', msg('The column of words is empty. Choose another column.'));
  }
  const reason = msg('The list has no words. {cause} Write one word on each line.', {
    cause: describeSkipped(first),
  });
  return first.reason === 'damaged-letter'
    ? refuseFor('encoding', 'empty-list', reason)
    : refuse('empty-list', reason);
}

/** The text of a list that Parlour exported with its pictures and recordings. Its fields may be in any order. */
function listFileText(input: Uint8Array | string): string | undefined {
  if (!/^\s*\{\s*"/.test(startOf(input))) return undefined;
  const text = typeof input === 'string' ? input : decodeUnicode(input);
  return /"parlour"\s*:\s*"list"/.test(text) ? text.trimStart() : undefined;
}

async function readExported(text: string): Promise<ReadResult<WordList>> {
  const { readListFile } = await import('../list-file.ts');
  const file = readListFile(text);
  if (!file.ok) return file;
  const { name, ...list } = file.value;
  const grid = { rows: [], startRow: 1, wordColumn: 0, clueColumn: undefined };
  return ok({ ...list, title: tidy(excerpt(name)), skipped: [], notes: [], sheets: [], grid });
}

/** Reads a file's bytes, or pasted text, of any kind that docs/word-lists.md names. */
export async function readList(
  input: Uint8Array | string,
  options: ReadOptions = {},
): Promise<ReadResult<WordList>> {
  const size = checkInputSize(input, input.length);
  if (!size.ok) return size;
  const exported = listFileText(input);
  if (exported) return readExported(exported);
  const decoded = await decode(input, options);
  if (!decoded.ok) return decoded;
  const table = decoded.value;
  const chosen = chooseLayout(table, options);
  if (!chosen.ok) return chosen;
  const layout = chosen.value;
  const lang = table.lang ?? layout.lang;
  const made = makeEntries(layout, options.lang ?? lang);
  if (made.entries.length > MAX_ENTRIES) return tooManyEntries();

  const skipped = [...(table.skipped ?? []), ...layout.skipped, ...made.skipped]
    .sort((a, b) => a.line - b.line)
    .map((line) => ({ ...line, text: excerpt(line.text) }));
  const choices = { grid: gridOf(table, layout), sheets: [...(table.sheets ?? [])] };
  if (made.entries.length === 0) return { ...emptyList(skipped, layout), ...choices };

  const title = tidy(excerpt(layout.title ?? ''));
  return ok({
    entries: made.entries,
    skipped,
    notes: [...(table.notes ?? []), ...layout.notes, ...notesOnEntries(made, layout, options)],
    ...choices,
    ...(title && { title }),
    ...(lang && { lang }),
  });
}

/**
 * What release 0.1 read from the same input, with these settings and with none. Cards that it printed
 * are checked against one of these.
 */
export async function readLegacyEntries(
  input: Uint8Array | string,
  settings: ListSettings,
): Promise<Entry[][]> {
  if (listFileText(input)) return [];
  const { lang, sheet, encoding, startRow, ...layout } = settings;
  const hasLayout = Object.values(layout).some((value) => value !== undefined);
  const readings: Entry[][] = [];
  for (const chosen of hasLayout ? [layout, {}] : [{}]) {
    const list = await readList(input, { lang, sheet, encoding, ...chosen, legacy: true });
    if (list.ok) readings.push(list.value.entries);
  }
  return readings;
}
