// Control codes steer a terminal, and direction overrides reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
const LONGEST_QUOTATION = 40;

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
  const shown = [...text.slice(0, LONGEST_QUOTATION * 2 + 2)];
  const cut = shown.length > LONGEST_QUOTATION ? '…' : '';
  return `"${printable(shown.slice(0, LONGEST_QUOTATION).join(''))}${cut}"`;
}

/** Groups thousands by hand, because loading a locale's number format slows the command's start. */
export function formatNumber(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
