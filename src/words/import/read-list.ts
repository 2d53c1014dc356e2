import { ok } from '../../core/result.ts';
import { ankiTable, isAnki } from './anki.ts';
import { decode } from './encoding.ts';
import { MAX_CELLS, MAX_LINES, MAX_LIST_BYTES, occursMoreThan, tooLarge, tooManyEntries } from './limits.ts';
import { isZip, refusalOfBytes, refusalOfText } from './other-files.ts';
import type { Table } from './table.ts';
import { listOf } from './table-list.ts';
import { textTable } from './text-table.ts';
import type { ListSettings, Reading, WordList } from './word-list.ts';

export type { ListNote, ListRefusal, ListSetting, ListSettings, SkippedLine, WordList } from './word-list.ts';
export { MAX_LIST_BYTES };

// Besides CRLF and CR: Word's line break and page break, and Unicode's own breaks.
const LINE_BREAK = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
// A byte order mark, and the Ctrl+Z with which old Windows programs end a file.
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is what is being removed
const FILE_MARKS = /^\uFEFF+|\x1A$/g;

/** Text copied from a chat or a Markdown page may come inside a code fence. Its line stays, to keep the count. */
function withoutFence(text: string): string {
  const fenced = /^\s*```/.test(text) && text.trimEnd().endsWith('```');
  return fenced
    ? text
        .trimEnd()
        .slice(0, -3)
        .replace(/```[^\n]*/, '')
    : text;
}

function isKvtml(text: string): boolean {
  const start = text.slice(0, 5000).trimStart();
  return start.startsWith('<') && /<(!DOCTYPE )?kvtml[\s>]/.test(start);
}

async function tableOfText(written: string, settings: ListSettings): Promise<Reading<Table>> {
  const text = withoutFence(written.replace(FILE_MARKS, '').replace(LINE_BREAK, '\n'));
  if (isKvtml(text)) return (await import('./kvtml.ts')).kvtmlTable(text);
  const refusal = refusalOfText(text);
  if (refusal) return refusal;
  if (occursMoreThan(MAX_LINES, /\S[^\n]*/, text) || occursMoreThan(MAX_CELLS, /[,;\t|]/, text)) {
    return tooManyEntries();
  }
  return isAnki(text) ? ok(await ankiTable(text, settings)) : textTable(text, settings);
}

async function tableOfBytes(bytes: Uint8Array, settings: ListSettings): Promise<Reading<Table>> {
  if (isZip(bytes)) return (await import('./workbook.ts')).workbookTable(bytes, settings);
  const decoded = refusalOfBytes(bytes) ?? decode(bytes, settings);
  if (!decoded.ok) return decoded;
  const table = await tableOfText(decoded.value.text, settings);
  if (!table.ok) return table;
  return ok({ ...table.value, notes: [...decoded.value.notes, ...(table.value.notes ?? [])] });
}

function isTooLarge(input: Uint8Array | string): boolean {
  if (input.length > MAX_LIST_BYTES) return true;
  // No unit of a string takes more than three bytes.
  const mayBe = typeof input === 'string' && input.length * 3 > MAX_LIST_BYTES;
  return mayBe && new TextEncoder().encode(input).length > MAX_LIST_BYTES;
}

/** Reads a file's bytes, or pasted text, of any kind that docs/word-lists.md names. */
export async function readList(
  input: Uint8Array | string,
  settings: ListSettings = {},
): Promise<Reading<WordList>> {
  if (isTooLarge(input)) return tooLarge();
  const table = await (typeof input === 'string'
    ? tableOfText(input, settings)
    : tableOfBytes(input, settings));
  return table.ok ? listOf(table.value, settings) : table;
}
