// i18n-ignore-file: names of XML elements
import { Budget } from './budget.ts';
import { type Block, DocumentBuilder, HEADING_MARK, itemMark } from './document.ts';
import type { XmlHandler } from './xml.ts';
import type { XmlArchive } from './zip.ts';

/** Second copies of a drawing, pronunciation guides, and the old state of tracked changes. */
const IGNORED = new Set(['Fallback', 'rt', 'del', 'moveFrom', 'pPrChange']);
const CHARACTERS = new Map([
  ['tab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);
// Word names its styles in the user's language, without accented letters.
const HEADING_STYLE = /^(heading|title|subtitle|titre|t.?tulo|titolo|titel|.?berschrift|kop|rubrik)\d?$/i;
const LIST_STYLE = /^list(bullet|number)(\d?)$/i;

/** The paragraphs, lists and tables of a .docx file. */
export function readWordDocument(archive: XmlArchive, part: string): Block[] {
  const document = new DocumentBuilder(new Budget());
  let ignoredDepth = 0;
  let mark = '';
  let level = 0;
  let span = 1;

  function setStyle(style: string): void {
    const list = LIST_STYLE.exec(style);
    if (HEADING_STYLE.test(style)) mark = HEADING_MARK;
    else if (list) mark = itemMark(Number(list[2] || 1) - 1);
  }

  const handler: XmlHandler = {
    open(name, attributes, path) {
      if (IGNORED.has(name)) ignoredDepth++;
      if (ignoredDepth > 0) return;
      // Outside a run, `tab` is a tab stop.
      if (path.at(-2) === 'r') document.append(CHARACTERS.get(name) ?? '');
      if (name === 'pStyle') setStyle(attributes('val') ?? '');
      else if (name === 'ilvl') level = Number(attributes('val'));
      else if (name === 'numId' && attributes('val') !== '0' && mark !== HEADING_MARK) mark = itemMark(level);
      else if (name === 'gridSpan') span = Number(attributes('val'));
      else if (name === 'tr') document.startRow();
    },
    text(text, path) {
      if (ignoredDepth === 0 && path.at(-1) === 't') document.append(text);
    },
    close(name) {
      if (IGNORED.has(name)) ignoredDepth--;
      if (ignoredDepth > 0) return;
      if (name === 'p') {
        document.endParagraph(mark);
        mark = '';
        level = 0;
      } else if (name === 'tc') {
        document.endCell(span);
        span = 1;
      } else if (name === 'tr') document.endRow();
    },
  };
  archive.read(new Map([[part, handler]]));
  return document.blocks;
}
