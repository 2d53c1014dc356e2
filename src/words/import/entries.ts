import { isLongerThan, isPrintable } from '../../core/text.ts';
import { type Entry, lowerCaseFor, MAX_CLUE_LENGTH, MAX_ENTRIES, MAX_WORD_LENGTH } from '../entry.ts';
import { withoutFormulaGuard } from '../write-csv.ts';
import type { Layout } from './layout/layout.ts';
import { MAX_CELL_LENGTH } from './limits.ts';
import type { SkippedLine, SkipReason } from './skipped.ts';
import { filledCells, type Row } from './table.ts';
import { tidy } from './tidy.ts';

export interface Entries {
  /** Holds one more than the limit where the list is too long. */
  readonly entries: Entry[];
  readonly skipped: SkippedLine[];
  /** How many of the repeats had another clue than the word's first line. */
  readonly lostClues: number;
}

/** A list written as a sentence: "cat, dog, and bird." */
function withoutConjunction(words: string[]): string[] {
  const last = words.at(-1) ?? '';
  if (words.length < 3 || !last.startsWith(' ')) return words;
  const bare = last.trim().replace(/^(and|or|&) (?=\S)/, '');
  const endsSentence = /^[^.]+\.$/.test(bare) && !words.slice(0, -1).some((word) => word.endsWith('.'));
  return words.with(-1, endsSentence ? bare.slice(0, -1) : bare);
}

/** Each has the cells `[word, clue]`. */
function* candidatesOf({ body, word, clue = -1 }: Layout): Iterable<Row> {
  for (const row of body) {
    const { line, text, cells, fault } = row;
    if (word !== 'all') yield { line, text, fault, cells: [cells[word] ?? '', cells[clue] ?? ''] };
    else
      for (const cell of withoutConjunction(filledCells(row)))
        yield { line, text: cell, fault, cells: [cell] };
  }
}

function textOf(cell = ''): string {
  return cell.length > MAX_CELL_LENGTH ? cell.trim() : withoutFormulaGuard(tidy(cell));
}

/** Under a header, a word may be only punctuation, such as "+". */
function faultOf(word: string, clue: string, hasHeader: boolean): SkipReason | undefined {
  if (word === '') return 'no-word';
  if (isLongerThan(MAX_WORD_LENGTH, word)) return 'long-word';
  if (isLongerThan(MAX_CLUE_LENGTH, clue)) return 'long-clue';
  if (!isPrintable(word) || !isPrintable(clue)) return 'control-character';
  if (word.includes('\uFFFD') || clue.includes('\uFFFD')) return 'damaged-letter';
  if (!hasHeader && clue === '' && !/[\p{L}\p{N}\p{So}]/u.test(word)) return 'no-letters';
  return undefined;
}

/** The last step of reading: turns the chosen cells into entries, and reports each line that gives none. */
export function makeEntries(layout: Layout, lang: string | undefined): Entries {
  const lowerCase = lowerCaseFor(lang);
  const indexByWord = new Map<string, number>();
  const lines: number[] = [];
  const entries: Entry[] = [];
  const skipped: SkippedLine[] = [];
  let lostClues = 0;
  for (const { line, text, cells, fault } of candidatesOf(layout)) {
    const [word, clue] = [textOf(cells[0]), textOf(cells[1])];
    const reason = fault ?? faultOf(word, clue, layout.hasHeader);
    if (reason) {
      skipped.push({ line, text, reason });
      continue;
    }
    const key = lowerCase(word);
    const first = indexByWord.get(key);
    if (first !== undefined) {
      skipped.push({ line, text, reason: 'repeat', firstLine: lines[first] ?? 0 });
      if (clue && entries[first]?.clue && clue !== entries[first].clue) lostClues++;
      continue;
    }
    indexByWord.set(key, entries.length);
    lines.push(line);
    if (entries.push(clue ? { word, clue } : { word }) > MAX_ENTRIES) break;
  }
  return { entries, skipped, lostClues };
}
