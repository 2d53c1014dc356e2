import { printable } from '../core/text.ts';
import { withoutIsolates } from '../i18n/direction.ts';

const BATCH_CHARACTERS = 65_536;

/** Whether standard output takes colours and cursor movements. */
export function canDraw(): boolean {
  return Boolean(process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

/**
 * Makes a translated sentence that may hold users' text safe to show. Direction isolates are dropped, here
 * and in all output, because many terminals draw them as boxes or give them a column.
 */
export function printableSentence(text: string): string {
  return printable(withoutIsolates(text));
}

/** Writes to standard output, and settles once the reader can take more. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(withoutIsolates(text)))
    await new Promise((resolve) => process.stdout.once('drain', resolve));
}

/** Writes any number of lines, without running ahead of the reader. */
export async function writeLines(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH_CHARACTERS) continue;
    await write(batch);
    batch = '';
    // A closed pipe is only noticed between turns of the event loop.
    await new Promise(setImmediate);
  }
  await write(batch);
}

/** One line of JSON. The controls, isolates and line breaks that JSON leaves bare are escaped too. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007F-\u009F\u2028\u2029\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A message for the person, on standard error. It may hold users' text. */
export function printMessage(message: string): void {
  process.stderr.write(`${message.split('\n').map(printableSentence).join('\n')}\n`);
}
