import { type Outcome, type Refusal, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { MAX_ENTRIES } from '../entry.ts';
import { decodeUnicode } from './decode/byte-order-mark.ts';

const MAX_MEGABYTES = 20;
export const MAX_LIST_BYTES = MAX_MEGABYTES * 1024 * 1024;
/** Lines that are not blank. It leaves room for a full list with repeats and headings. */
export const MAX_LINES = 2 * MAX_ENTRIES;
export const MAX_CELLS = 20 * MAX_ENTRIES;
export const MAX_COLUMNS = 1000;
/** No amount of tidying makes a longer cell fit, and tidying a huge one takes much memory. */
export const MAX_CELL_LENGTH = 20_000;

export function tooLarge(): Refusal {
  return refuse(
    'list-too-large',
    msg('The list is larger than {max, number} MB. Split it into smaller lists.', { max: MAX_MEGABYTES }),
  );
}

export function tooLargeUnzipped(): Refusal {
  return refuse(
    'list-too-large',
    msg('Once unzipped, the file is too large to read. Copy the words and clues into a new file.'),
  );
}

export function tooManyEntries(): Refusal {
  return refuse(
    'too-many-entries',
    msg('The list has more than {max, number} entries. Split it into smaller lists.', { max: MAX_ENTRIES }),
  );
}

export function tooManyCells(): Refusal {
  return refuse(
    'list-too-large',
    msg(
      'The table spreads over more than {columns, number} columns or {cells, number} cells. Copy the words and clues into a new file.',
      { columns: MAX_COLUMNS, cells: MAX_CELLS },
    ),
  );
}

/** Stops at the first match past the limit, so that nothing is built for input that will be refused. */
export function occursMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  const search = new RegExp(pattern, 'g');
  let count = 0;
  while (count <= limit && search.test(text)) count++;
  return count > limit;
}

/** Room for a list's words and its most pictures and recordings, in base 64. */
const MAX_LIST_FILE_BYTES = 360e6;
/** How much of a file `checkInputSize` needs. */
export const SIGNATURE_BYTES = 256;
/** A tool that saves JSON again may put any of a list file's fields first. */
const LIST_FILE_START = /^\s*\{\s*"(parlour|format|name|lang|entries|media)"\s*:/;

export function startOf(input: Uint8Array | string): string {
  return typeof input === 'string'
    ? input.slice(0, SIGNATURE_BYTES)
    : decodeUnicode(input.subarray(0, SIGNATURE_BYTES));
}

/** Checks the size of a file that begins with `start`, so that the rest need not be read. */
export function checkInputSize(start: Uint8Array | string, size: number): Outcome {
  if (size <= MAX_LIST_BYTES) return { ok: true };
  if (!LIST_FILE_START.test(startOf(start))) return tooLarge();
  return size <= MAX_LIST_FILE_BYTES
    ? { ok: true }
    : refuse(
        'too-large',
        msg('A list file with pictures and recordings may have at most {size, number} MB.', {
          size: MAX_LIST_FILE_BYTES / 1e6,
        }),
      );
}
