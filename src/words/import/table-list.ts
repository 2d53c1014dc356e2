import { ok, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { MAX_ENTRIES } from '../entry.ts';
import { chooseColumns } from './columns.ts';
import { type Candidate, collectEntries, NO_WORD, reportable } from './entries.ts';
import { type Sections, sectionsOf, titleOf } from './header.ts';
import { isSectionHeading } from './headings.ts';
import { MAX_COLUMNS, MAX_LINES, tooManyCells, tooManyEntries } from './limits.ts';
import { filledCells, isFilled, most, type Row, type Table } from './table.ts';
import { tidy } from './tidy.ts';
import {
  type ListNote,
  type ListSettings,
  type Reading,
  refuseFor,
  type SkippedLine,
  type WordList,
} from './word-list.ts';

interface Selection {
  readonly candidates: Iterable<Candidate>;
  readonly titles: readonly Row[];
  readonly columns: string[];
  readonly notes: readonly ListNote[];
  readonly literal: boolean;
}

/** A list written as a sentence: "cat, dog, and bird." */
function withoutProse(words: string[]): string[] {
  const last = words.at(-1) ?? '';
  if (words.length < 3 || !last.startsWith(' ')) return words;
  const bare = last.trim().replace(/^(and|or|&) (?=\S)/, '');
  const endsSentence = /^[^.]+\.$/.test(bare) && !words.slice(0, -1).some((word) => word.endsWith('.'));
  return words.with(-1, endsSentence ? bare.slice(0, -1) : bare);
}

function everyCell(table: Table, settings: ListSettings): Reading<Selection> {
  const { titles, body, notes } = sectionsOf(table, {
    header: table.rows.length > 1 ? settings.header : false,
  });
  if (body.reduce((sum, row) => sum + filledCells(row).length, 0) > MAX_LINES) return tooManyEntries();
  const candidates = body.flatMap((row) =>
    withoutProse(filledCells(row)).map((word) => ({
      line: row.line,
      text: word,
      word,
      clue: '',
      fault: row.fault,
    })),
  );
  const message = 'Each line was read as several words, not as a word and its clue.';
  const doubts: ListNote[] =
    body.length > 1 && !settings.wordColumn ? [{ setting: 'wordColumn', message }] : [];
  const width = body.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  const columns = Array.from(
    { length: body.length > 1 ? Math.min(width, 20) : 0 },
    (_, at) => `Column ${at + 1}`,
  );
  return ok({ candidates, titles, columns, notes: [...notes, ...doubts], literal: false });
}

/** People type commas in a clue without quoting it, and press Tab until the clues line up. */
function withCluesRejoined(sections: Sections, { delimiter }: Table): Sections {
  const { body, labels } = sections;
  if (delimiter === undefined) return sections;
  const width =
    labels?.length ??
    body.reduce(
      (least, row) => (filledCells(row).length > 1 ? Math.min(least, row.cells.length) : least),
      MAX_COLUMNS,
    );
  if (width < 2) return sections;
  const rejoin = (row: Row): Row => {
    if (row.cells.length <= width) return row;
    const rest = row.cells.slice(width - 1).filter(isFilled);
    if (delimiter === '\t' && rest.length > 1) return row;
    return { ...row, cells: [...row.cells.slice(0, width - 1), rest.join(delimiter)] };
  };
  return { ...sections, body: body.map(rejoin) };
}

function chosenCells(table: Table, settings: ListSettings): Reading<Selection> {
  if (table.rows.some(({ cells }) => cells.findLastIndex(isFilled) >= MAX_COLUMNS)) return tooManyCells();
  const sections = withCluesRejoined(sectionsOf(table, settings), table);
  const choice = chooseColumns(sections, table, settings);
  if (!choice.ok) return choice;
  const { word, clue = -1, labels, notes } = choice.value;
  const literal = sections.labels !== undefined;
  const isHeading = ({ cells, text }: Row) => {
    const cell = cells[word] ?? '';
    // An exported list quotes a word such as "Week 4".
    if (literal) return isSectionHeading(cell) && !isFilled(cells[clue]) && !text.startsWith('"');
    return isSectionHeading(cell) || (cell.endsWith(':') && !isFilled(cells[clue]));
  };
  const hasHeadings = settings.header !== false && !most(sections.body, isHeading);
  function* candidates(): Iterable<Candidate> {
    for (const row of sections.body) {
      const { line, text, cells } = row;
      const fault = row.fault ?? (hasHeadings && isHeading(row) ? 'looks like a heading' : undefined);
      yield { line, text, fault, word: cells[word] ?? '', clue: cells[clue] ?? '' };
    }
  }
  return ok({
    candidates: candidates(),
    titles: sections.titles,
    columns: labels,
    notes: [...sections.notes, ...notes],
    literal,
  });
}

function emptyList([first]: readonly SkippedLine[]): Reading<never> {
  const cause = first ? `: line ${first.line}, ${quoted(first.text)}, ${first.reason}` : '';
  return refuse('empty-list', `The list has no words${cause}. Write one word on each line.`);
}

export function listOf(table: Table, settings: ListSettings): Reading<WordList> {
  if (table.rows.length === 0) return emptyList(table.skipped ?? []);
  if (table.rows.length > MAX_LINES) return tooManyEntries();
  const { wordColumn, clueColumn } = settings;
  const takesAll = wordColumn
    ? wordColumn.trim().toLowerCase() === 'all'
    : table.flows && (!clueColumn || clueColumn === 'none');
  const selection = takesAll ? everyCell(table, settings) : chosenCells(table, settings);
  if (!selection.ok) return selection;
  const { candidates, titles, columns, notes, literal } = selection.value;

  const lang = settings.lang ?? table.lang;
  const { entries, skipped: faulty } = collectEntries(candidates, { lang, literal, limit: MAX_ENTRIES });
  if (entries.length > MAX_ENTRIES) return tooManyEntries();
  const [titleRow] = table.title ? [] : titles;
  const above = titles
    .filter((row) => row !== titleRow)
    .map(({ line, text }) => ({ line, text, reason: 'looks like part of the title' }));
  const skipped = [...(table.skipped ?? []), ...above, ...faulty]
    .sort((a, b) => a.line - b.line)
    .map((skip) => ({ ...skip, text: reportable(skip.text) }));
  if (entries.length === 0) {
    const lacksWords = columns.length > 1 && faulty[0]?.reason === NO_WORD;
    const message = 'The column of words is empty. Choose another column.';
    return lacksWords ? refuseFor('wordColumn', 'empty-list', message) : emptyList(skipped);
  }

  const title = tidy(reportable(titleRow ? titleOf(titleRow) : (table.title ?? '')));
  return ok({
    entries,
    skipped,
    notes: [...(table.notes ?? []), ...notes],
    columns,
    sheets: [...(table.sheets ?? [])],
    ...(title && { title }),
    ...(table.lang && { lang: table.lang }),
  });
}
