import { type Refusal, refuse } from '../../core/result.ts';
import { formatNumber } from '../../i18n/format.ts';
import { MAX_ENTRIES } from '../entry.ts';

const MAX_MEGABYTES = 20;
export const MAX_LIST_BYTES = MAX_MEGABYTES * 1024 * 1024;
/** Lines that are not blank. It leaves room for a full list with repeats and headings. */
export const MAX_LINES = 2 * MAX_ENTRIES;
export const MAX_CELLS = 20 * MAX_ENTRIES;
export const MAX_COLUMNS = 1000;

export function tooLarge(what = 'The list'): Refusal {
  return refuse('list-too-large', `${what} is larger than ${MAX_MEGABYTES} MB. Split it into smaller lists.`);
}

export function tooManyEntries(): Refusal {
  return refuse(
    'too-many-entries',
    `The list has more than ${formatNumber(MAX_ENTRIES)} entries. Split it into smaller lists.`,
  );
}

export function tooManyCells(): Refusal {
  return refuse(
    'list-too-large',
    `The table spreads over more than ${formatNumber(MAX_COLUMNS)} columns or ${formatNumber(MAX_CELLS)} cells. Copy the words and clues into a new file.`,
  );
}

/** Stops at the first match past the limit, so that nothing is built for input that will be refused. */
export function occursMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  const search = new RegExp(pattern, 'g');
  let count = 0;
  while (count <= limit && search.test(text)) count++;
  return count > limit;
}
