import type { Refusal } from '../../../core/result.ts';
import {
  MAX_CELLS,
  MAX_COLUMNS,
  MAX_LINES,
  MAX_LIST_BYTES,
  tooLargeUnzipped,
  tooManyCells,
  tooManyEntries,
} from '../limits.ts';

/** Stops a streaming parser from inside its callbacks. The decoder catches it and returns the refusal. */
export class DecodeError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

/** Counts the content that a decoder holds, and throws past a limit. Empty rows and cells are never counted. */
export class Budget {
  #rows = 0;
  #cells = 0;
  #characters = 0;

  addText(text: string): string {
    this.#characters += text.length;
    if (this.#characters > MAX_LIST_BYTES) throw new DecodeError(tooLargeUnzipped());
    return text;
  }

  /** Puts text in a row, and fills the cells before it with empty ones. */
  setCell(cells: string[], column: number, text: string): void {
    this.#cells += Math.max(column + 1 - cells.length, 0);
    if (column >= MAX_COLUMNS || this.#cells > MAX_CELLS) throw new DecodeError(tooManyCells());
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  /** A workbook's sheets share the count, so it is higher than one list's limit. */
  addRow(): void {
    if (++this.#rows > 2 * MAX_LINES) throw new DecodeError(tooManyEntries());
  }
}
