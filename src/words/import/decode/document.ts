import { ok } from '../../../core/result.ts';
import type { SkippedLine } from '../skipped.ts';
import { filledCells, isFilled, isWide, type Row, rowOfCells, type Table, wordCount } from '../table.ts';
import { linesOf, textOf } from '../text/lines.ts';
import { outlineOf } from '../text/outline.ts';
import { chooseSeparator } from '../text/separators.ts';
import { textTable } from '../text/text-table.ts';
import { typedTable } from '../text/typed.ts';
import type { ReadOptions, ReadResult } from '../word-list.ts';
import type { Budget } from './budget.ts';

/** A line of a document, or with `cells` a row of one of its tables. Headings and items are marked as in Markdown. */
export interface Block {
  readonly line: number;
  readonly text: string;
  readonly cells?: readonly string[];
}

/** A cell with this many paragraphs is a column of the page, and not a word or a clue. */
const MIN_LINES_IN_PAGE_COLUMN = 4;

export const HEADING_MARK = '# ';

/** `level` counts from 0. */
export function itemMark(level: number): string {
  return `${'  '.repeat(Math.min(Math.max(level || 0, 0), 9))}• `;
}

/** Collects the paragraphs and table rows of a Word or OpenDocument text. */
export class DocumentBuilder {
  readonly blocks: Block[] = [];
  readonly #budget: Budget;
  /** The open table rows, outermost first. */
  readonly #rows: { cells: string[]; column: number; lines: string[] }[] = [];
  #line = 0;
  #paragraph = '';

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  append(text: string): void {
    this.#paragraph += this.#budget.addText(text);
  }

  /** `mark` goes before a paragraph that is not in a table. */
  endParagraph(mark = ''): void {
    const text = this.#paragraph;
    this.#paragraph = '';
    const row = this.#rows.at(-1);
    if (!row) this.#addLines(isFilled(text) ? mark + text : '');
    else if (isFilled(text)) row.lines.push(text);
  }

  startRow(): void {
    this.#rows.push({ cells: [], column: 0, lines: [] });
  }

  endCell(span = 1): void {
    const row = this.#rows.at(-1);
    if (!row) return;
    if (row.lines.length > 0) this.#budget.setCell(row.cells, row.column, row.lines.join('\n').trim());
    row.column += Math.max(Math.floor(span) || 1, 1);
    row.lines = [];
  }

  endRow(): void {
    const cells = this.#rows.pop()?.cells ?? [];
    const isPageColumn = (cell: string) =>
      cell.split('\n', MIN_LINES_IN_PAGE_COLUMN).length === MIN_LINES_IN_PAGE_COLUMN;
    if (cells.filter(isFilled).every(isPageColumn)) this.#addLines(cells.filter(isFilled).join('\n'));
    else this.#add(rowOfCells(++this.#line, cells));
  }

  #addLines(text: string): void {
    for (const [line = ''] of text.matchAll(/^.*$/gm)) {
      this.#line++;
      if (isFilled(line)) this.#add({ line: this.#line, text: line });
    }
  }

  #add(block: Block): void {
    this.#budget.addRow();
    this.blocks.push(block);
  }
}

/** A word bank: a wide table of single words, all in lower case. */
function isWordBank(rows: readonly Row[]): boolean {
  const isWord = (cell: string) => wordCount(cell) < 3 && /^\p{Ll}/u.test(cell);
  return (
    (rows[0]?.cells.length ?? 0) > 2 && rows.slice(0, 200).every((row) => filledCells(row).every(isWord))
  );
}

/** Beside a table of words and clues, paragraphs such as "word - clue" are entries too. Others are reported. */
function withParagraphs(rows: readonly Row[], paragraphs: readonly Block[], options: ReadOptions): Table {
  const outline = outlineOf(linesOf(textOf(paragraphs)), options);
  const choice = chooseSeparator(
    outline.items.map(({ body }) => body),
    options,
  );
  const typed = typedTable(outline, choice).rows;
  const isEntry = ({ cells: [word = '', clue = ''], text }: Row) =>
    text.trimStart().startsWith('•') || (wordCount(word) < 4 && /\p{L}/u.test(clue));
  const isMixed = rows.every(({ cells }) => cells.length < 3) && typed.filter(isEntry).length > 1;
  const others = typed.filter((row) => !isMixed || !isEntry(row));
  const titleRow =
    outline.title === undefined && (others[0]?.line ?? Infinity) < (rows[0]?.line ?? 0)
      ? others.shift()
      : undefined;
  return {
    // The table's rows stay first, so that its header is found.
    rows: isMixed ? [...rows, ...typed.filter(isEntry)] : rows,
    title: outline.title ?? titleRow?.text,
    skipped: [
      ...outline.skipped,
      ...others.map(({ line, text }): SkippedLine => ({ line, text, reason: 'outside-table' })),
    ],
    isAllWords: isWordBank(rows),
  };
}

/** Reads a document's tables if they hold the list, and otherwise all of it as typed text. */
export async function documentTable(
  blocks: readonly Block[],
  options: ReadOptions,
): Promise<ReadResult<Table>> {
  const rows = blocks.flatMap(({ line, text, cells }) => (cells ? { line, text, cells } : []));
  if (rows.filter(isWide).length > 1) {
    return ok(
      withParagraphs(
        rows,
        blocks.filter(({ cells }) => !cells),
        options,
      ),
    );
  }
  return textTable(
    textOf(blocks.map(({ line, text }) => ({ line, text: text.replaceAll('\n', ' ') }))),
    options,
  );
}
