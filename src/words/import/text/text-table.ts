import { ok } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import { MAX_LINES, tooManyEntries } from '../limits.ts';
import { most, type Table } from '../table.ts';
import { noteFor, type ReadOptions, type ReadResult } from '../word-list.ts';
import { csvTable, delimitedTable, headerDelimiter } from './csv-table.ts';
import { delimitedRows, withQuotesMasked } from './delimited.ts';
import { withoutCardEnds } from './flashcards.ts';
import { findHeadings } from './headings.ts';
import { comesInPairs, isWordThenClue, MAY_BE_PAIRS, NEXT_LINE, pairsTable } from './line-pairs.ts';
import { type Line, linesOf, oneItemEach, textOf } from './lines.ts';
import { isMarkdownTable, markdownTable } from './markdown-table.ts';
import { type Outline, outlineOf } from './outline.ts';
import { oneLineTable, sectionsTable, withoutLoneTitle } from './run-on.ts';
import { chooseSeparator, namedSeparator, type SeparatorChoice, TYPED_SEPARATORS } from './separators.ts';
import { typedTable, withoutQuotes, withTypedColumnSplit } from './typed.ts';

const EXCEL_SEPARATOR = /^\n{0,9}"?sep=([^\n"])"?[,;\t]*(?=\n|$)/i;

/** In "-ing", the hyphen is a bullet, unless the list is one of word endings. */
function hyphenatedTable(outline: Outline, choice: SeparatorChoice, options: ReadOptions): Table {
  const isHyphenated = ({ text, marked }: Line) => marked && /^-\p{L}/u.test(text);
  if (choice.separator || !most(outline.items, isHyphenated)) return typedTable(outline, choice);
  if (options.separator) {
    return typedTable(
      { ...outline, items: outline.items.map((item) => ({ ...item, body: item.text })) },
      choice,
    );
  }
  const message = msg(
    'The hyphen that starts each line was taken for a bullet. With no separator, it is kept.',
  );
  return typedTable(outline, { ...choice, note: noteFor('separator', message) });
}

function bodiesOf(lines: readonly Line[]): string[] {
  return lines.map(({ body }) => body);
}

function separatorOf(text: string, outline: Outline, options: ReadOptions): SeparatorChoice {
  if (options.separator) return { separator: namedSeparator(options.separator) };
  const masked = withQuotesMasked(text);
  const { items } = masked === text ? outline : outlineOf(linesOf(masked), options);
  const choice = chooseSeparator(bodiesOf(items), options);
  if (choice.separator) return choice;
  // A single column of CSV has no separator, but its quoted cells may still run over several lines.
  if (items.length < outline.items.length) return { separator: namedSeparator('tab') };
  const unquoted = masked === text ? [] : bodiesOf(outline.items).map(withoutQuotes);
  if (most(unquoted, (body) => /[:=] | [-–—] /.test(body))) {
    const inside = chooseSeparator(unquoted, options);
    if (TYPED_SEPARATORS.some((typed) => typed === inside.separator)) return inside;
  }
  return comesInPairs(outline) ? { ...choice, note: MAY_BE_PAIRS } : choice;
}

/** With no header, the separator is guessed from the lines themselves. */
async function guessTable(
  text: string,
  lines: readonly Line[],
  options: ReadOptions,
): Promise<ReadResult<Table>> {
  const items = oneItemEach(lines, MAX_LINES + 1);
  if (items.length > MAX_LINES) return tooManyEntries();
  const outline = withoutLoneTitle(outlineOf(items, options), options);
  const isPairs = options.separator ? options.separator.toLowerCase() === NEXT_LINE : isWordThenClue(outline);
  if (isPairs) return ok(pairsTable(outline, !options.separator));
  if (items !== lines && !options.separator) {
    return ok(typedTable(outline, chooseSeparator(bodiesOf(withoutCardEnds(outline.items)), options)));
  }

  const sections = options.separator ? undefined : await sectionsTable(outline);
  if (sections) return ok(sections);
  const choice = separatorOf(text, outline, options);
  if (outline.items.length === 1 && (choice.separator || !options.separator)) {
    const table = await oneLineTable(outline, options.separator ? choice.separator : undefined);
    if (table) return ok(table);
  }
  const { separator, note } = choice;
  const isSpacedWords = separator?.text === ' ' && outline.items.length === 1;
  if (!separator || !(separator.delimits || isSpacedWords))
    return ok(hyphenatedTable(outline, choice, options));
  const table = await delimitedTable(text, outline, { delimiter: separator.text, note }, options);
  return ok(separator.text === '\t' ? withTypedColumnSplit(table, options) : table);
}

/** Headings, and lines above the user's start, must not affect the guess. */
async function headlessTable(
  text: string,
  lines: readonly Line[],
  options: ReadOptions,
): Promise<ReadResult<Table>> {
  const { startRow = 1, legacy, header } = options;
  const wanted = lines.filter(({ line }) => line >= startRow);
  const mayHaveHeadings = !legacy && header !== false && !/(^|[,;\t])"[^"\n]*\n/m.test(text);
  const headings = mayHaveHeadings
    ? findHeadings(wanted).filter(({ line }) => line !== options.startRow)
    : [];
  const headingLines = new Set(headings.map(({ line }) => line));
  const items = wanted.filter(({ line }) => !headingLines.has(line));
  if (items.length === lines.length) return guessTable(text, lines, options);

  const guessed = await guessTable(textOf(items), items, options);
  if (!guessed.ok) return guessed;
  const { rows, delimiter, skipped = [] } = guessed.value;
  // The row above the start may be the header.
  const linesAbove = textOf(lines.slice(0, lines.length - wanted.length));
  const above = delimiter === undefined ? [] : await delimitedRows(linesAbove, delimiter);
  // One row alone looks like a line of words, but not below a row of the same width.
  const isLastRow = rows.length === 1 && above.at(-1)?.cells.length === rows[0]?.cells.length;
  return ok({
    ...guessed.value,
    ...(isLastRow && { isAllWords: false }),
    rows: [...above, ...rows],
    skipped: [...headings, ...skipped],
  });
}

async function tableOfLines(
  text: string,
  lines: readonly Line[],
  options: ReadOptions,
): Promise<ReadResult<Table>> {
  const declared = EXCEL_SEPARATOR.exec(text)?.[1];
  const chosen = options.separator ? namedSeparator(options.separator) : undefined;
  if (declared) {
    const undeclared = text.replace(EXCEL_SEPARATOR, (line) => line.replace(/[^\n]/g, ''));
    return ok(await csvTable(undeclared, chosen?.delimits ? chosen.text : declared, options));
  }
  if (!options.separator && isMarkdownTable(lines)) return ok(markdownTable(lines, options));
  const delimiter = headerDelimiter(text, lines, options);
  if (delimiter && (!options.separator || chosen?.text === delimiter))
    return ok(await csvTable(text, delimiter, options));
  return headlessTable(text, lines, options);
}

/** Decodes anything typed, pasted or saved as CSV. Line breaks must already be `\n`. */
export async function textTable(text: string, options: ReadOptions): Promise<ReadResult<Table>> {
  const lines = linesOf(text);
  const table = await tableOfLines(text, lines, options);
  if (!table.ok) return table;
  const firstLine = table.value.rows[0]?.line ?? 0;
  const preamble = lines
    .filter(({ line }) => line < firstLine)
    .map((line) => ({ ...line, cells: [line.body] }));
  return ok({ ...table.value, preamble });
}
