// i18n-ignore-file: names of XML elements
import { MAX_CELLS, tooManyCells } from '../limits.ts';
import { isFilled, rowOfCells } from '../table.ts';
import type { ReadOptions } from '../word-list.ts';
import { Budget, DecodeError } from './budget.ts';
import type { Sheet } from './sheets.ts';
import { dateFormatOf, dateText, numberText } from './xlsx-numbers.ts';
import { SyntaxProblem, type XmlHandler } from './xml.ts';
import type { XmlArchive } from './zip.ts';

/** What the cells of every sheet refer to. */
interface Workbook {
  readonly strings: string[];
  /** By style number. Undefined where the style is not of a date or time. */
  readonly dateFormats: (string | undefined)[];
  readonly budget: Budget;
  readonly is1904: boolean;
  readonly legacy: boolean;
}

const MAX_LISTED_PARTS = 5000;
/** Excel itself allows about 64,000. */
const MAX_STYLES = 100_000;

/** Text in `rPh` is a guide to pronunciation, not part of the cell. */
function isCellText(path: readonly string[]): boolean {
  return path.at(-1) === 't' && path.at(-2) !== 'rPh';
}

function unescaped(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .trim();
}

function stringsHandler(strings: string[]): XmlHandler {
  const budget = new Budget();
  let current = '';
  return {
    text(text, path) {
      if (isCellText(path)) current += budget.addText(text);
    },
    close(name) {
      if (name !== 'si') return;
      if (strings.push(unescaped(current)) > MAX_CELLS) throw new DecodeError(tooManyCells());
      current = '';
    },
  };
}

function stylesHandler(dateFormats: Workbook['dateFormats']): XmlHandler {
  const codes = new Map<string, string>();
  return {
    open(name, attributes, path) {
      if (codes.size + dateFormats.length > MAX_STYLES) return;
      const id = () => attributes('numFmtId') ?? '0';
      if (name === 'numFmt' && path.at(-2) === 'numFmts') codes.set(id(), attributes('formatCode') ?? '');
      if (name === 'xf' && path.at(-2) === 'cellXfs') dateFormats.push(dateFormatOf(id(), codes.get(id())));
    },
  };
}

function cellText(value: string, type: string, style: number, workbook: Workbook): string {
  switch (type) {
    case 's':
      return workbook.strings[Number(value)] ?? '';
    case 'n':
      return numberText(Number(value), workbook.dateFormats[style], workbook);
    case 'b':
      return String(value === '1');
    case 'd':
      return dateText(new Date(value));
    case 'e':
      return '';
    default:
      return unescaped(value);
  }
}

/** "C7" is in column 2. */
function columnOf(address: string): number {
  const letters = /^[A-Z]{1,3}(?=\d)/.exec(address)?.[0];
  if (!letters) throw new SyntaxProblem();
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function sheetHandler({ rows }: Sheet, workbook: Workbook): XmlHandler {
  const { budget } = workbook;
  let line = 0;
  let cells: string[] = [];
  let cell = { column: -1, type: 'n', style: 0, value: '' };
  return {
    open(name, attributes, _, isSelfClosing) {
      if (name === 'c' && isSelfClosing) {
        // Padding has millions of these, so their attributes are not parsed.
        cell.column++;
        cell.value = '';
      } else if (name === 'row') {
        line = Math.max(Math.floor(Number(attributes('r'))) || 0, line + 1);
        cell.column = -1;
      } else if (name === 'c') {
        const address = attributes('r');
        const column = address === undefined ? cell.column + 1 : columnOf(address);
        cell = { column, type: attributes('t') ?? 'n', style: Number(attributes('s') ?? 0), value: '' };
      }
    },
    text(text, path) {
      if (path.at(-1) === 'v' || isCellText(path)) cell.value += text;
      if (cell.value.length > MAX_CELLS) throw new DecodeError(tooManyCells());
    },
    close(name) {
      if (name === 'c' && cell.value !== '') {
        const text = cellText(cell.value, cell.type, cell.style, workbook);
        if (isFilled(text)) budget.setCell(cells, cell.column, budget.addText(text));
      } else if (name === 'row' && cells.length > 0) {
        budget.addRow();
        rows.push(rowOfCells(line, cells));
        cells = [];
      }
    },
  };
}

/** The workbook's list of sheets, and the paths of its parts. */
function readIndex(archive: XmlArchive) {
  const sheets: (Sheet & { id: string | undefined })[] = [];
  const parts: { id: string | undefined; type: string | undefined; path: string }[] = [];
  let is1904 = false;
  const onWorkbook: XmlHandler['open'] = (name, attributes) => {
    if (name === 'workbookPr') is1904 ||= /^(1|true)$/.test(attributes('date1904') ?? '');
    if (name !== 'sheet') return;
    const isHidden = /hidden/i.test(attributes('state') ?? '');
    const sheet = { id: attributes('id'), name: attributes('name')?.slice(0, 200) ?? '', isHidden, rows: [] };
    if (sheets.push(sheet) > MAX_LISTED_PARTS) throw new SyntaxProblem();
  };
  const onRelations: XmlHandler['open'] = (name, attributes) => {
    if (name !== 'Relationship') return;
    const target = attributes('Target') ?? '';
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    const part = { id: attributes('Id'), type: attributes('Type')?.split('/').at(-1), path };
    if (parts.push(part) > MAX_LISTED_PARTS) throw new SyntaxProblem();
  };
  archive.read(
    new Map([
      ['xl/workbook.xml', { open: onWorkbook }],
      ['xl/_rels/workbook.xml.rels', { open: onRelations }],
    ]),
  );
  return { sheets, parts, is1904 };
}

/** The sheets of an .xlsx file that hold cells. A sheet that is a chart is left out. */
export function readWorkbook(archive: XmlArchive, { legacy = false }: ReadOptions): Sheet[] {
  const { sheets, parts, is1904 } = readIndex(archive);
  const workbook: Workbook = { strings: [], dateFormats: [], budget: new Budget(), is1904, legacy };
  const pathOf = (type: string) => parts.find((part) => part.type === type)?.path ?? `xl/${type}.xml`;
  const shared = [
    [pathOf('sharedStrings'), stringsHandler(workbook.strings)],
    [pathOf('styles'), stylesHandler(workbook.dateFormats)],
  ] as const;
  archive.read(new Map(shared), { isOptional: true });

  const worksheets = sheets.flatMap((sheet) => {
    const part = parts.find(({ id }) => id === sheet.id);
    return part?.type === 'worksheet' ? { sheet, path: part.path } : [];
  });
  archive.read(new Map(worksheets.map(({ sheet, path }) => [path, sheetHandler(sheet, workbook)])));
  return worksheets.map(({ sheet }) => sheet);
}
