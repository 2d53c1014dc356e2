import { isLongerThan, isPrintable, printable } from '../../core/text.ts';
import { type Entry, lowerCaseFor, MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../entry.ts';
import { withoutFormulaGuard } from '../write-csv.ts';
import { tidy } from './tidy.ts';
import type { SkippedLine } from './word-list.ts';

export interface Candidate {
  readonly line: number;
  readonly text: string;
  readonly word: string;
  readonly clue: string;
  readonly fault?: string | undefined;
}

export const NO_WORD = 'has no word';
const LONGEST_REPORT = 200;

function faultOf(word: string, clue: string, literal: boolean): string | undefined {
  if (word === '') return NO_WORD;
  if (isLongerThan(MAX_WORD_LENGTH, word)) return `has a word of more than ${MAX_WORD_LENGTH} characters`;
  if (isLongerThan(MAX_CLUE_LENGTH, clue)) return `has a clue of more than ${MAX_CLUE_LENGTH} characters`;
  if (!isPrintable(word) || !isPrintable(clue)) return 'holds a control character';
  if (word.includes('\uFFFD') || clue.includes('\uFFFD'))
    return 'has a damaged letter, perhaps from another encoding';
  if (!literal && clue === '' && !/[\p{L}\p{N}\p{So}]/u.test(word)) return 'has no letters or digits';
  return undefined;
}

/** Short, on one line and harmless to print. */
export function reportable(text: string): string {
  const shown = printable(
    text
      .slice(0, LONGEST_REPORT)
      .replace(/[\t\n]/g, ' ')
      .trim(),
  );
  return text.length > LONGEST_REPORT ? `${shown}…` : shown;
}

/**
 * Stops once there are more entries than `limit`.
 * Under a header every cell is `literal`: a word may then be mere punctuation, such as "+".
 */
export function collectEntries(
  candidates: Iterable<Candidate>,
  { lang, literal, limit }: { lang: string | undefined; literal: boolean; limit: number },
): { entries: Entry[]; skipped: SkippedLine[] } {
  const lowerCase = lowerCaseFor(lang);
  const firstLines = new Map<string, number>();
  const entries: Entry[] = [];
  const skipped: SkippedLine[] = [];
  for (const candidate of candidates) {
    const { line, text } = candidate;
    const word = withoutFormulaGuard(tidy(candidate.word));
    const clue = withoutFormulaGuard(tidy(candidate.clue));
    const key = lowerCase(word);
    const first = firstLines.get(key);
    const repeat = first === undefined ? undefined : `repeats a word on line ${first}`;
    const reason = candidate.fault ?? faultOf(word, clue, literal) ?? repeat;
    if (reason !== undefined) {
      skipped.push({ line, text, reason });
      continue;
    }
    firstLines.set(key, line);
    if (entries.push(clue ? { word, clue } : { word }) > limit) break;
  }
  return { entries, skipped };
}
