// i18n-ignore-file: programs read the headings
import type { Entry } from './entry.ts';

// A cell that already has apostrophes before the sign gets one more, so that reading can always take one off.
const FORMULA = /^'*[=+\-@\t\r]/;
// Quotes also keep a reader from taking "#1" for a comment, or "Week 4" for a heading.
const NEEDS_QUOTES = /[",;\t\r\n]|^[^\p{L}\p{N}]|\s(\d+:?)?$/u;

function cellOf(value: string | number, separator: string): string {
  // A spreadsheet that splits at semicolons expects a decimal comma, and may read 4.2 as a date.
  if (typeof value === 'number') return separator === ';' ? String(value).replace('.', ',') : String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Removes the apostrophe that keeps a spreadsheet from running a cell as a formula. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** The byte order mark tells Excel that the file is UTF-8. */
export function toCsv(rows: readonly (readonly (string | number)[])[], separator = ','): string {
  return `\uFEFF${rows.map((row) => `${row.map((cell) => cellOf(cell, separator)).join(separator)}\r\n`).join('')}`;
}

/**
 * The header is always written, because it tells `readList` to take every cell below it as it is.
 * The language is the name of an empty column, which other programs and release 0.1 ignore.
 */
export function listToCsv(entries: readonly Entry[], lang: string, headings = ['Word', 'Clue']): string {
  const header = [...headings, `Language: ${lang}`];
  return toCsv([header, ...entries.map((entry) => [entry.word, entry.clue ?? '', ''])]);
}
