// Control codes can command a terminal, and direction overrides reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
const MAX_QUOTE_LENGTH = 40;

export function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) < 0;
}

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\uFFFD');
}

/** Counts code points, and only as many as it must. */
export function isLongerThan(limit: number, text: string): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}

/** Users' text as a message may cite it: short, harmless and in quotation marks. */
export function quoted(text: string): string {
  const shown = [...text.slice(0, MAX_QUOTE_LENGTH * 2 + 2)];
  const cut = shown.length > MAX_QUOTE_LENGTH ? '…' : '';
  return `"${printable(shown.slice(0, MAX_QUOTE_LENGTH).join(''))}${cut}"`;
}
