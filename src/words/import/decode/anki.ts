// i18n-ignore-file: names in Anki's format

import { namesWordAndClue } from '../column-names.ts';
import { MAX_COLUMNS } from '../limits.ts';
import { isFilled, most, type Row, sampleColumn, type Table } from '../table.ts';
import { delimitedRows, withQuotesMasked } from '../text/delimited.ts';
import { namedSeparator } from '../text/separators.ts';
import type { ReadOptions } from '../word-list.ts';

const DIRECTIVE =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):/i;
const MEDIA = /\[sound:[^[\]]*\]|\[anki:[^[\]]*\]|\[\[type:[^[\]]*\]\]/gi;
const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;
const BLOCK_TAG = /<\/?(?:br|div|p|li|ul|ol|tr|td|hr|h\d)\b[^<>]*>/gi;
const TAG = /<\/?[a-z!][^<>]*>/gi;
/** Anki's own IDs are about ten random characters. */
const GUID = /^(?=.+[A-Z])(?=.*[a-z])(?=.*[^a-zA-Z'.-])[!-~]{8,11}$/;
const MAX_FIELD_LENGTH = 1_000_000;
const STYLE = /<(style|script)\b[^<>]*>[^<]*<\/\1>/gi;

/** Exports from before Anki 2.1.55 have no header, and show only by their markup. */
export function isAnki(text: string): boolean {
  const start = text.slice(0, 10_000);
  return (
    DIRECTIVE.test(start.trimStart()) ||
    (/^[^\n,]*\t/.test(start) && /\[sound:|&nbsp;|<(br|div|b|i|img)[ />]/.test(start))
  );
}

function directivesOf(text: string): { directives: Map<string, string>; notes: string } {
  const directives = new Map<string, string>();
  let start = 0;
  let count = 0;
  while (text[start] === '#' || (text[start] === '\n' && count < 100)) {
    const end = `${text.slice(start, start + 5000)}\n`.indexOf('\n');
    const line = text.slice(start, start + end);
    const found = DIRECTIVE.exec(line);
    if (!found?.[1] && line !== '' && !line.startsWith('# ')) break;
    if (found?.[1]) directives.set(found[1].toLowerCase(), line.slice(found[0].length));
    start += end + 1;
    count++;
  }
  // Blank lines stand in for the header, so that line numbers stay true.
  return { directives, notes: '\n'.repeat(count) + text.slice(start) };
}

/** A spreadsheet that saves the file again may change its separator, and leave the header as it was. */
function delimiterOf(name: string | undefined, notes: string): string {
  const named = name && namedSeparator(name.trim().replace(/(\w)[,;]{1,99}$/, '$1') || name.charAt(0))?.text;
  const usable = named && /^[^\n"\uFEFF]$/.test(named) ? named : undefined;
  const lines = withQuotesMasked(notes.slice(0, 10_000))
    .replace(/&#?\w{1,30};/g, '')
    .split('\n')
    .filter(isFilled);
  if (usable && lines.some((line) => line.includes(usable))) return usable;
  return ['\t', ';', ',', '|'].find((delimiter) => most(lines, (line) => line.includes(delimiter))) ?? '\t';
}

async function htmlReader(): Promise<(field: string) => string> {
  const { decodeHTML } = await import('entities/decode');
  return (field) => decodeHTML(field.replace(STYLE, '').replace(BLOCK_TAG, ' ').replace(TAG, ''));
}

/** The names of the columns that hold no field of a note, by their place from 0. */
function reservedColumns(
  directives: ReadonlyMap<string, string>,
  rows: readonly Row[],
  { legacy }: ReadOptions,
): Map<number, string> {
  const declared = new Map<number, string>();
  for (const name of ['guid', 'notetype', 'deck', 'tags']) {
    const column = Number.parseInt(directives.get(`${name} column`) ?? '', 10) - 1;
    if (column >= 0 && column < MAX_COLUMNS && !declared.has(column)) declared.set(column, name);
  }
  if (legacy || !directives.has('guid column')) return declared;
  // IDs in another column show that the columns were moved in a spreadsheet, so the header is out of date.
  const withIds = (rows[0]?.cells ?? [])
    .slice(0, MAX_COLUMNS)
    .flatMap((_, column) => (most(sampleColumn(rows, column), (cell) => GUID.test(cell)) ? column : []));
  const isCurrent = withIds.length === 0 || withIds.some((column) => declared.get(column) === 'guid');
  return isCurrent ? declared : new Map(withIds.map((column) => [column, 'guid']));
}

export async function ankiTable(text: string, options: ReadOptions): Promise<Table> {
  const { directives, notes } = directivesOf(text);
  const delimiter = delimiterOf(options.separator || directives.get('separator'), notes);
  const isHtml = !/^\s*false/i.test(directives.get('html') ?? '') && /[<&]/.test(notes);
  const fromHtml = isHtml ? await htmlReader() : (field: string) => field;
  // A longer field is skipped anyway, and removing its markup takes much memory.
  const plainText = (field: string) =>
    field.length > MAX_FIELD_LENGTH
      ? field
      : fromHtml(field.replace(MEDIA, ' ').replace(CLOZE, (_, gap: string) => gap.split('::', 1).join('')));
  const written = await delimitedRows(notes, delimiter);
  const rows = written.map((row) => ({ ...row, cells: row.cells.map(plainText) }));
  if (directives.size === 0) return { rows };

  const named = directives.get('columns')?.split(delimiter);
  const hasHeader =
    !named &&
    !options.legacy &&
    options.header !== false &&
    rows[0]?.line !== options.startRow &&
    namesWordAndClue(rows[0]?.cells ?? []);
  const preamble = rows.splice(0, Number(hasHeader));
  const labels = [...(named ?? preamble[0]?.cells ?? [])];
  const reserved = reservedColumns(directives, written.slice(preamble.length), options);
  for (const [column, name] of reserved) labels[column] ??= name;
  return {
    rows,
    preamble,
    reserved: new Set(reserved.keys()),
    labels: Array.from(labels, (label) => label ?? ''),
  };
}
