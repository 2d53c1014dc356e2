import { printable } from '../../core/text.ts';

// Soft hyphens, zero-width spaces and direction marks. Joiners stay, as Persian and emoji need them.
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g;
// The Latin letters up to U+024F are in NFC already, so most lists need no further work.
const UNTIDY = /[^!-~ \u00C0-\u024F]|^ | $| {2}/;
// Normalising sorts a run of accents in quadratic time, and no language stacks this many.
const STACKED_ACCENTS = /\p{M}{30}/u;
const MAX_REPORT_LENGTH = 200;

/** Text as an entry holds it: in NFC, on one line, with single spaces. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  const spaced = text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
  return STACKED_ACCENTS.test(spaced) ? spaced : spaced.normalize('NFC');
}

/** Text from the file as a report may show it: short, on one line and harmless to print. */
export function excerpt(text: string): string {
  const start = text.slice(0, MAX_REPORT_LENGTH).replace(/[\t\n]/g, ' ');
  return printable(start.trim()) + (text.length > MAX_REPORT_LENGTH ? '…' : '');
}
