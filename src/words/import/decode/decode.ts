import { ok } from '../../../core/result.ts';
import { MAX_CELLS, MAX_LINES, MAX_LIST_BYTES, occursMoreThan, tooLarge, tooManyEntries } from '../limits.ts';
import type { Table } from '../table.ts';
import { withoutPadding } from '../text/padding.ts';
import { textTable } from '../text/text-table.ts';
import type { ReadOptions, ReadResult } from '../word-list.ts';
import { ankiTable, isAnki } from './anki.ts';
import { decodeText } from './encoding.ts';
import { isPlaylist } from './playlist-lines.ts';
import { isZip, refusalOfBytes, refusalOfText } from './unsupported.ts';

// Besides CRLF and CR: Word's line break and page break, and Unicode's own breaks.
const LINE_BREAK = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
// A byte order mark, and the Ctrl+Z with which old Windows programs end a file.
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is what is being removed
const FILE_MARKS = /^\uFEFF+|\x1A$/g;
const LEADING_COMMENTS = /^(?:(?:\/\/|#).*\n)+/;
const JSON_START = /^(\[\s*)?\{\s*"[^"]*"\s*:|^\[\s*(\[\s*)?"[^"]*"\s*[,\]]/;
const DELIMITER = /[,;\t|]/;
/** One line may hold a whole list, with commas in its clues. */
const MAX_CELLS_IN_LINE = 3 * MAX_LINES;
const PIECE_LENGTH = 65_536;

/** Works in pieces, because one replacement of millions of matches takes hundreds of megabytes. */
function withPlainBreaks(text: string): string {
  if (text.search(LINE_BREAK) < 0) return text;
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_LENGTH + Number(text.startsWith('\r\n', start + PIECE_LENGTH - 1));
    pieces.push(text.slice(start, end).split(LINE_BREAK).join('\n'));
  }
  return pieces.join('');
}

/** Text copied from a chat or a Markdown page may be inside a code fence. Its line stays, to keep the count. */
function withoutFence(text: string): string {
  const isFenced = /^\s*```/.test(text) && text.trimEnd().endsWith('```');
  return isFenced
    ? text
        .trimEnd()
        .slice(0, -3)
        .replace(/```[^\n]*/, '')
    : text;
}

function isWithinLimits(text: string): boolean {
  let lineCount = 0;
  for (const [line] of text.matchAll(/\S[^\n]*/g)) {
    if (++lineCount > MAX_LINES) return false;
    if (line.length > MAX_CELLS_IN_LINE && occursMoreThan(MAX_CELLS_IN_LINE, DELIMITER, line)) return false;
  }
  return !occursMoreThan(MAX_CELLS, DELIMITER, text);
}

async function tableOfText(written: string, options: ReadOptions): Promise<ReadResult<Table>> {
  const padded = withoutFence(withPlainBreaks(written.replace(FILE_MARKS, '')));
  const start = padded.slice(0, 5000).trimStart();
  if (start.startsWith('<') && /<(!DOCTYPE )?kvtml[\s>]/.test(start)) {
    return (await import('./kvtml.ts')).kvtmlTable(padded);
  }
  const comments = options.legacy ? '' : (LEADING_COMMENTS.exec(padded.slice(0, 5000))?.[0] ?? '');
  if (JSON_START.test(padded.slice(comments.length, comments.length + 5000).trimStart())) {
    return (await import('./json.ts')).jsonTable(padded.slice(comments.length));
  }
  const refusal = refusalOfText(padded);
  if (refusal) return refusal;
  const text = isWithinLimits(padded) ? padded : withoutPadding(padded, MAX_LINES);
  if (text === undefined || (text !== padded && !isWithinLimits(text))) return tooManyEntries();
  if (!options.legacy && !options.separator && isPlaylist(start))
    return ok((await import('./m3u.ts')).playlistTable(text, options));
  return isAnki(text) ? ok(await ankiTable(text, options)) : textTable(text, options);
}

async function tableOfBytes(bytes: Uint8Array, options: ReadOptions): Promise<ReadResult<Table>> {
  if (isZip(bytes)) return (await import('./office.ts')).officeTable(bytes, options);
  const decoded = refusalOfBytes(bytes) ?? decodeText(bytes, options);
  if (!decoded.ok) return decoded;
  const table = await tableOfText(decoded.value.text, options);
  if (!table.ok) return table;
  return ok({ ...table.value, notes: [...decoded.value.notes, ...(table.value.notes ?? [])] });
}

function isTooLarge(input: Uint8Array | string): boolean {
  if (input.length > MAX_LIST_BYTES) return true;
  // No unit of a string takes more than three bytes.
  const mayBe = typeof input === 'string' && input.length * 3 > MAX_LIST_BYTES;
  return mayBe && new TextEncoder().encode(input).length > MAX_LIST_BYTES;
}

/** The first step of reading: finds the format from the content, and loads its decoder if need be. */
export async function decode(input: Uint8Array | string, options: ReadOptions): Promise<ReadResult<Table>> {
  if (isTooLarge(input)) return tooLarge();
  return typeof input === 'string' ? tableOfText(input, options) : tableOfBytes(input, options);
}
