import { isFilled, rowOfCells } from '../table.ts';
import { Budget } from './budget.ts';
import { type Block, DocumentBuilder, HEADING_MARK, itemMark } from './document.ts';
import type { Sheet } from './sheets.ts';
import { type Attributes, SyntaxProblem, type XmlHandler } from './xml.ts';
import type { XmlArchive } from './zip.ts';

/** Comments, footnotes, deleted text, pronunciation guides, and the descriptions of pictures. */
const IGNORED = new Set(['annotation', 'note', 'tracked-changes', 'ruby-text', 'title', 'desc', 'number']);
const CHARACTERS = new Map([
  ['s', ' '],
  ['tab', '\t'],
  ['line-break', '\n'],
]);
const MAX_SHEETS = 5000;

function isParagraph(name: string): boolean {
  return name === 'p' || name === 'h';
}

function isCell(name: string): boolean {
  return name === 'table-cell' || name === 'covered-table-cell';
}

function repeatsOf(attributes: Attributes, name: string): number {
  return Math.max(Math.floor(Number(attributes(name))) || 1, 1);
}

/** Cells give the text that the spreadsheet shows. Empty ones come as one element with a count, and only add to it. */
function spreadsheetHandler(sheets: Sheet[], hiddenStyles: ReadonlySet<string>): XmlHandler {
  const budget = new Budget();
  let line = 1;
  let row = { cells: [] as string[], column: 0, repeats: 1 };
  let cell = { text: '', repeats: 1 };
  return {
    open(name, attributes) {
      if (name === 'table') {
        const isHidden = hiddenStyles.has(attributes('style-name') ?? '');
        const sheet = { name: attributes('name')?.slice(0, 200) ?? '', isHidden, rows: [] };
        if (sheets.push(sheet) > MAX_SHEETS) throw new SyntaxProblem();
        line = 1;
      } else if (name === 'table-row') {
        row = { cells: [], column: 0, repeats: repeatsOf(attributes, 'number-rows-repeated') };
      } else if (isCell(name)) cell = { text: '', repeats: repeatsOf(attributes, 'number-columns-repeated') };
    },
    text(text, path) {
      // A drawing in a cell has paragraphs of its own, further down.
      if (isCell(path[path.lastIndexOf('p') - 1] ?? '')) cell.text += budget.addText(text);
    },
    close(name) {
      if (name === 'p' && cell.text !== '' && !cell.text.endsWith('\n')) cell.text += '\n';
      else if (isCell(name)) {
        const text = cell.text.trim();
        for (let copy = 0; copy < cell.repeats && isFilled(text); copy++) {
          budget.setCell(row.cells, row.column + copy, copy > 0 ? budget.addText(text) : text);
        }
        row.column += cell.repeats;
      } else if (name === 'table-row') {
        const first = rowOfCells(line, row.cells);
        for (let copy = 0; copy < row.repeats && row.cells.length > 0; copy++) {
          budget.addRow();
          if (copy > 0) budget.addText(first.text + ' '.repeat(row.cells.length));
          sheets.at(-1)?.rows.push({ ...first, line: line + copy });
        }
        line += row.repeats;
      }
    },
  };
}

function textHandler(document: DocumentBuilder): XmlHandler {
  let isTitle = false;
  let repeats = 1;
  return {
    open(name, attributes) {
      if (name === 'p') isTitle = /^(Title|Subtitle|Heading)/.test(attributes('style-name') ?? '');
      else if (name === 'table-row') document.startRow();
      else if (isCell(name)) repeats = repeatsOf(attributes, 'number-columns-repeated');
    },
    text: (text) => document.append(text),
    close(name, path) {
      if (isParagraph(name)) {
        const depth = path.filter((step) => step === 'list-item').length;
        document.endParagraph(name === 'h' || isTitle ? HEADING_MARK : depth > 0 ? itemMark(depth - 1) : '');
      } else if (isCell(name)) document.endCell(repeats);
      else if (name === 'table-row') document.endRow();
    },
  };
}

/** The sheets of an .ods file, or the paragraphs, lists and tables of an .odt file. */
export function readOpenDocument(archive: XmlArchive): { sheets: Sheet[]; blocks: Block[] } {
  const sheets: Sheet[] = [];
  const document = new DocumentBuilder(new Budget());
  const hiddenStyles = new Set<string>();
  let style = '';
  let ignoredDepth = 0;
  let body: XmlHandler | undefined;
  const handler: XmlHandler = {
    open(name, attributes, path, isSelfClosing) {
      if (IGNORED.has(name)) ignoredDepth++;
      if (ignoredDepth > 0) return;
      if (path.at(-2) === 'body')
        body ??= name === 'spreadsheet' ? spreadsheetHandler(sheets, hiddenStyles) : textHandler(document);
      else if (name === 'style') style = attributes('name') ?? '';
      else if (
        name === 'table-properties' &&
        attributes('display') === 'false' &&
        hiddenStyles.size < MAX_SHEETS
      )
        hiddenStyles.add(style);
      const character = CHARACTERS.get(name);
      if (character) body?.text?.(character, path);
      else body?.open?.(name, attributes, path, isSelfClosing);
    },
    text(text, path) {
      if (ignoredDepth === 0 && path.some(isParagraph)) body?.text?.(text.replace(/[\r\n]\s*/g, ' '), path);
    },
    close(name, path) {
      if (IGNORED.has(name)) ignoredDepth--;
      else if (ignoredDepth === 0) body?.close?.(name, path);
    },
  };
  archive.read(new Map([['content.xml', handler]]));
  return { sheets, blocks: document.blocks };
}
