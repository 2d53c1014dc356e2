import { MAX_CELL_LENGTH } from '../limits.ts';
import { isFilled, type Row } from '../table.ts';
import { endOfLine } from './lines.ts';
import { escapedForPattern } from './separators.ts';

// The bound keeps the pattern's stack small; a field with more quotes is too long for a clue anyway.
const QUOTED = '"[^"]*(?:""[^"]*){0,1000}"';
const ANY_QUOTED_FIELD = new RegExp(`(^|[\\n,;\\t|]) {0,9}${QUOTED} {0,9}(?=$|[\\n,;\\t|])`, 'g');

/** Hides what is inside quoted fields, so that it is not taken for separators or lines. */
export function withQuotesMasked(text: string): string {
  return text.replace(ANY_QUOTED_FIELD, '$1q');
}

/**
 * Papa Parse takes `"Hi" said Al` for a broken field and swallows the lines after it, and does not see
 * a quoted field behind a space. This rewrites both as strict CSV, without moving a line break.
 */
function withStrictQuotes(text: string, delimiter: string): string {
  const edge = `[\\n${escapedForPattern(delimiter)}]`;
  const padding = delimiter === ' ' ? '' : ' {0,9}';
  const field = new RegExp(
    `(^|${edge})(?:${padding}(${QUOTED})${padding}(?=$|${edge})|("[^${edge.slice(1)}*))`,
    'g',
  );
  return text.replace(
    field,
    (_, before: string, whole: string | undefined, stray = '') =>
      before + (whole ?? `"${stray.slice(0, MAX_CELL_LENGTH + 1).replaceAll('"', '""')}"`),
  );
}

function occurrences(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

function hasOpenQuote(cells: readonly string[], written: string): boolean {
  return cells.some((cell) => cell.lastIndexOf('"') === 0) && occurrences('"', written) % 2 === 1;
}

/** The rows of CSV or TSV that are not empty. */
export async function delimitedRows(text: string, delimiter: string): Promise<Row[]> {
  const { default: Papa } = await import('papaparse');
  const rows: Row[] = [];
  let line = 1;
  let start = 0;
  Papa.parse<string[]>(withStrictQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text at once, which costs far more memory.
    fastMode: false,
    step({ data: cells }) {
      const breaks = cells.reduce((sum, cell) => sum + occurrences('\n', cell), 0);
      let end = endOfLine(text, start);
      for (let passed = 0; passed < breaks; passed++) end = endOfLine(text, end + 1);
      if (cells.some(isFilled)) {
        const written = text.slice(start, end);
        const fault = hasOpenQuote(cells, written) ? 'open-quote' : undefined;
        rows.push({ line, text: written, cells, fault });
      }
      line += breaks + 1;
      start = end + 1;
    },
  });
  return rows;
}
