import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { ok } from '../../core/result.ts';
import { listed, printable, quoted } from '../../core/text.ts';
import { namesWordAndClue } from './headings.ts';
import { MAX_CELLS, MAX_COLUMNS, tooManyCells } from './limits.ts';
import { filledCells, isFilled, type Row, type Table } from './table.ts';
import { withTypedColumnSplit } from './typed.ts';
import { damagedWorkbook, unzipWorkbook } from './unzip.ts';
import { type ListSettings, type Reading, refuseFor } from './word-list.ts';

interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

const ROW_OR_CELL = /<(?:\w{1,20}:)?(?:row|c)\s[^<>]*>/g;
const ADDRESS = /\sr\s*=\s*["']([^"']*)/;

/** The library fills in every cell up to the furthest, so one stray cell in a corner could use all memory. */
function cellsSpanned(part: Uint8Array): number {
  let rows = 0;
  let columns = 1;
  for (const [tag] of new TextDecoder().decode(part).matchAll(ROW_OR_CELL)) {
    const address = /^([A-Z]*)(\d+)$/.exec(ADDRESS.exec(tag)?.[1] ?? '1');
    if (!address) return Number.POSITIVE_INFINITY;
    const [, letters = '', row] = address;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (Number(row) > MAX_CELLS) return Number.POSITIVE_INFINITY;
    // Rows, and cells that only have a colour, hold nothing.
    if (column === 0 || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  return columns > MAX_COLUMNS ? Number.POSITIVE_INFINITY : rows * columns;
}

function textOf(value: unknown): string {
  if (value instanceof Date) {
    return Number.isNaN(value.getTime())
      ? ''
      : value.toISOString().slice(0, 16).replace('T00:00', '').replace('T', ' ');
  }
  // Spreadsheets show 15 digits, which hides the binary error in 0.1 + 0.2.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return String(value ?? '');
}

function rowsOf(data: readonly (readonly unknown[])[]): Row[] {
  return data.flatMap((values, index) => {
    const cells = values.map(textOf);
    return cells.some(isFilled) ? { line: index + 1, text: cells.filter(isFilled).join('\t'), cells } : [];
  });
}

async function sheetsOf(archive: Uint8Array): Promise<Reading<Sheet[]>> {
  const parts = unzipWorkbook(archive);
  if (!parts.ok) return parts;
  const span = [...parts.value].reduce(
    (sum, [name, part]) => sum + (/calcChain/.test(name) ? 0 : cellsSpanned(part)),
    0,
  );
  if (span > MAX_CELLS) return tooManyCells();
  // The library takes only a zip, so it is given the checked parts in one with no compression.
  const checked = new Uint8Array(zipSync(Object.fromEntries(parts.value), { level: 0 }));
  try {
    const sheets = await readXlsxFile(checked.buffer);
    return ok(sheets.map(({ sheet, data }) => ({ name: printable(sheet), rows: rowsOf(data) })));
  } catch {
    return damagedWorkbook();
  }
}

function namesOf(sheets: readonly Sheet[]): string {
  return listed(sheets.slice(0, 20).map(({ name }) => quoted(name)));
}

async function chosenSheet(archive: Uint8Array, settings: ListSettings): Promise<Reading<Table>> {
  const read = await sheetsOf(archive);
  if (!read.ok) return read;
  const all = read.value;
  const sheets = all.map(({ name }) => name);
  const wanted = settings.sheet?.trim();
  if (wanted) {
    const sheet =
      all.find(({ name }) => name.trim().toLowerCase() === wanted.toLowerCase()) ?? all[Number(wanted) - 1];
    if (sheet) return ok({ rows: sheet.rows, sheets });
    return refuseFor(
      'sheet',
      'unknown-sheet',
      `There is no sheet ${quoted(wanted)}. The workbook has ${namesOf(all)}.`,
    );
  }

  const filled = all.filter(({ rows }) => rows.length > 0);
  // A first sheet of a line or two is a cover, if a later one has a header.
  const headed = filled.find(({ rows }) => rows.slice(0, 5).some(({ cells }) => namesWordAndClue(cells)));
  const sheet = (filled[0]?.rows.length ?? 0) <= 3 ? (headed ?? filled[0]) : filled[0];
  const others = filled.filter((other) => other !== sheet);
  if (!sheet || others.length === 0) return ok({ rows: sheet?.rows ?? [], sheets });
  const message = `Only the sheet ${quoted(sheet.name)} was read, not ${namesOf(others)}.`;
  return ok({ rows: sheet.rows, sheets, notes: [{ setting: 'sheet', message }] });
}

export async function workbookTable(archive: Uint8Array, settings: ListSettings): Promise<Reading<Table>> {
  const sheet = await chosenSheet(archive, settings);
  if (!sheet.ok) return sheet;
  const [first, second] = sheet.value.rows;
  const flows =
    !second && first !== undefined && filledCells(first).length > 2 && !namesWordAndClue(first.cells);
  return ok(withTypedColumnSplit({ ...sheet.value, flows }, settings));
}
