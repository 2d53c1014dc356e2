import { ok } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { cardsOnOneLine, withoutCardEnds } from './cards.ts';
import { delimitedRows, withQuotesMasked } from './delimited.ts';
import { isSectionHeading, namesWordAndClue, roleOf, soundsLikeTitle } from './headings.ts';
import { MAX_LINES, tooManyEntries } from './limits.ts';
import { comesInPairs, isWordThenClue, MAY_BE_PAIRS, NEXT_LINE, pairsTable } from './line-pairs.ts';
import { type Line, linesOf, oneItemEach } from './lines.ts';
import { isMarkdownTable, markdownTable } from './markdown-table.ts';
import {
  chooseSeparator,
  namedSeparator,
  type Separator,
  type SeparatorChoice,
  TYPED_SEPARATORS,
} from './separators.ts';
import { filledCells, most, type Row, type Table, wordCount } from './table.ts';
import { headingText, isHeading, type Outline, outlineOf } from './titles.ts';
import { typedTable, withoutQuotes, withTypedColumnSplit } from './typed.ts';
import type { ListNote, ListSettings, Reading } from './word-list.ts';

const EXCEL_SEPARATOR = /^\n{0,9}"?sep=([^\n"])"?[,;\t]*(?=\n|$)/i;

/** Words run on from line to line, as opposed to standing in columns. */
function runsOn(rows: readonly Row[], delimiter: string): boolean {
  const sample = rows.slice(0, 200).map(filledCells);
  const first = sample.find((row) => row.length > 1) ?? [];
  if (namesWordAndClue(first) && (sample.length > 1 || first.every(roleOf))) return false;
  if (sample.length === 1) return delimiter !== '\t' || first.length > 2;
  const cells = sample.flatMap((row) => (row.length > 1 ? row.slice(0, 50) : []));
  const allWords = cells.every((cell) => wordCount(cell) <= 3 && !/\d/.test(cell));
  if (delimiter === '\t' || !allWords) return false;
  const terse = most(cells, (cell) => wordCount(cell) === 1) && cells.every((cell) => wordCount(cell) < 3);
  const spaced = most(cells, (cell) => cell.startsWith(' '));
  const widths = rows.slice(sample.indexOf(first), 200).map((row) => row.cells.length);
  const ragged = new Set(widths).size > 1;
  return (first.length > 3 && (spaced || ragged)) || (first.length === 3 && spaced && ragged && terse);
}

/** Under a header that names the word and the clue, nothing is guessed: every cell is taken as it stands. */
function headerDelimiter(lines: readonly Line[]): string | undefined {
  const top = lines.slice(0, 10).map(({ body }) => body.slice(0, 2000));
  for (const [at, body] of top.entries()) {
    const delimiter = ['\t', ';', ',', '|'].find((candidate) => namesWordAndClue(body.split(candidate)));
    if (delimiter === undefined) continue;
    // "Words, meanings" may be no more than the title of a typed list.
    const spaced = body.includes(`${delimiter} `);
    return !spaced || most(top.slice(at + 1), (below) => below.includes(delimiter)) ? delimiter : undefined;
  }
  return undefined;
}

async function plainTable(text: string, delimiter: string): Promise<Table> {
  return { ...withoutHeadingRows(await delimitedRows(text, delimiter)), delimiter };
}

/** Numbers and bullets are taken off before the cells are split. */
async function delimitedTable(
  text: string,
  outline: Outline,
  delimiter: string,
  note?: ListNote,
): Promise<Table> {
  const plain = await plainTable(text, delimiter);
  const isTyped = outline.items.length === 1 || most(outline.items, ({ marked }) => marked);
  const multiline = plain.rows.some((row) => row.text.includes('\n'));
  const table = isTyped && !multiline ? await itemRows(outline, delimiter) : plain;
  const flows = runsOn(table.rows, delimiter);
  return { ...table, delimiter, flows, notes: note && !flows ? [note] : [] };
}

async function itemRows({ items, skipped, title }: Outline, delimiter: string): Promise<Table> {
  const parsed = await delimitedRows(items.map(({ body }) => body).join('\n'), delimiter);
  const rows = parsed.map((row) => {
    const { line, text } = items[row.line - 1] ?? row;
    return { ...row, line, text };
  });
  return { rows, skipped, title };
}

function withoutHeadingRows(rows: readonly Row[]): Table {
  const isComment = (row: Row) => isHeading(row.text) && !namesWordAndClue(row.cells);
  const [first] = rows;
  return {
    rows: rows.filter((row) => !isComment(row)),
    title: first && isComment(first) ? headingText(filledCells(first).join(',')) : undefined,
  };
}

/** One line can hold a whole list: as cards, or as words behind a label ("Animals: cat, dog, fish"). */
async function oneLineTable(outline: Outline, chosen?: Separator): Promise<Table | undefined> {
  const [line] = outline.items;
  if (!line || line.marked || line.body.startsWith('"')) return undefined;
  const set = cardsOnOneLine(line, MAX_LINES + 1, chosen);
  if (set) {
    const message = `The line was split into entries at ${quoted(set.between)}, each a word and its clue.`;
    const note = { setting: 'separator', message } as const;
    return typedTable({ ...outline, items: set.cards }, { separator: set.separator, note });
  }
  const [, label, words] = /^([^:,]{1,100}): (.*)$/.exec(line.body) ?? [];
  if (chosen || !label || !words) return undefined;
  const firstFew = words.split(',', 20);
  const isList = firstFew.length > 2 && firstFew.every((word) => wordCount(word) <= 2);
  if (!isList && !(soundsLikeTitle(label) && firstFew.length > 1)) return undefined;
  const message = `${quoted(label)} was taken for a title, and what follows it for words.`;
  const table = await itemRows({ ...outline, title: label, items: [{ ...line, body: words }] }, ',');
  return { ...table, flows: true, notes: [{ setting: 'separator', message }] };
}

/** A title above a line of words has no say in how the words are separated. */
function withoutLoneTitle(outline: Outline, header: boolean | undefined): Outline {
  const [first, second, third] = outline.items;
  if (!first || !second || third || header === false) return outline;
  const isTitle = !/[,;\t]/.test(first.body) && second.body.split(/[,;]/, 3).length > 2;
  if (!isTitle || !(soundsLikeTitle(first.body) || second.line > first.line + 1)) return outline;
  return { ...outline, items: [second], title: outline.title ?? first.body };
}

/** "Week 1: cat, dog", "Week 2: owl, pig". */
async function sectionsTable(outline: Outline): Promise<Table | undefined> {
  const labelOf = ({ body }: Line) => /^([^:,]{1,30}): [^,]*,/.exec(body)?.[1] ?? '';
  if (outline.items.length < 2 || !outline.items.every((item) => isSectionHeading(labelOf(item))))
    return undefined;
  const items = outline.items.map((item) => ({ ...item, body: item.body.slice(labelOf(item).length + 1) }));
  return { ...(await itemRows({ ...outline, items }, ',')), flows: true };
}

/** "-ing" is a lazy bullet and its word, unless the list is one of word endings. */
function hyphenatedTable(outline: Outline, choice: SeparatorChoice, settings: ListSettings): Table {
  const isHyphenated = ({ text, marked }: Line) => marked && /^-\p{L}/u.test(text);
  if (choice.separator || !most(outline.items, isHyphenated)) return typedTable(outline, choice);
  if (settings.separator) {
    return typedTable(
      { ...outline, items: outline.items.map((item) => ({ ...item, body: item.text })) },
      choice,
    );
  }
  const message = 'The hyphen that starts each line was taken for a bullet. With no separator, it is kept.';
  return typedTable(outline, { ...choice, note: { setting: 'separator', message } });
}

function separatorOf(text: string, outline: Outline, settings: ListSettings): SeparatorChoice {
  if (settings.separator) return { separator: namedSeparator(settings.separator) };
  const masked = withQuotesMasked(text);
  const { items } = masked === text ? outline : outlineOf(linesOf(masked), settings.header);
  const choice = chooseSeparator(items.map(({ body }) => body));
  // A single column of CSV has no separator, but its quoted cells may still run over several lines.
  const spansLines = items.length < outline.items.length;
  if (choice.separator) return choice;
  if (spansLines) return { separator: namedSeparator('tab') };
  const unquoted = masked === text ? [] : outline.items.map(({ body }) => withoutQuotes(body));
  if (most(unquoted, (body) => /[:=] | [-–—] /.test(body))) {
    const inside = chooseSeparator(unquoted);
    if (TYPED_SEPARATORS.some((typed) => typed === inside.separator)) return inside;
  }
  return comesInPairs(outline) ? { ...choice, note: MAY_BE_PAIRS } : choice;
}

/** Reads anything typed, pasted or saved as CSV. Line breaks must already be `\n`. */
export async function textTable(text: string, settings: ListSettings): Promise<Reading<Table>> {
  const declared = EXCEL_SEPARATOR.exec(text);
  const chosen = settings.separator ? namedSeparator(settings.separator) : undefined;
  if (declared?.[1]) {
    const undeclared = text.replace(EXCEL_SEPARATOR, (line) => line.replace(/[^\n]/g, ''));
    return ok(await plainTable(undeclared, chosen?.delimits ? chosen.text : declared[1]));
  }

  const lines = linesOf(text);
  if (!settings.separator && isMarkdownTable(lines)) return ok(markdownTable(lines, settings.header));
  const delimiter = headerDelimiter(lines);
  if (delimiter && (!settings.separator || chosen?.text === delimiter))
    return ok(await plainTable(text, delimiter));
  return headlessTable(text, lines, settings);
}

/** With no header to go by, the separator is worked out from the lines themselves. */
async function headlessTable(
  text: string,
  lines: readonly Line[],
  settings: ListSettings,
): Promise<Reading<Table>> {
  const items = oneItemEach(lines, MAX_LINES + 1);
  if (items.length > MAX_LINES) return tooManyEntries();
  const outline = withoutLoneTitle(outlineOf(items, settings.header), settings.header);
  const pairs = settings.separator ? settings.separator.toLowerCase() === NEXT_LINE : isWordThenClue(outline);
  if (pairs) return ok(pairsTable(outline, !settings.separator));
  if (items !== lines && !settings.separator) {
    const choice = chooseSeparator(withoutCardEnds(outline.items).map(({ body }) => body));
    return ok(typedTable(outline, choice));
  }

  const sections = settings.separator ? undefined : await sectionsTable(outline);
  if (sections) return ok(sections);
  const choice = separatorOf(text, outline, settings);
  if (outline.items.length === 1 && (choice.separator || !settings.separator)) {
    const table = await oneLineTable(outline, settings.separator ? choice.separator : undefined);
    if (table) return ok(table);
  }
  const { separator, note } = choice;
  const spacedWords = separator?.text === ' ' && outline.items.length === 1;
  if (!separator || !(separator.delimits || spacedWords))
    return ok(hyphenatedTable(outline, choice, settings));
  const table = await delimitedTable(text, outline, separator.text, note);
  return ok(separator.text === '\t' ? withTypedColumnSplit(table, settings) : table);
}
