export function isRightToLeft(locale: string): boolean {
  return locale === 'ar';
}

/**
 * In a right-to-left sentence, keeps a value's own order and stops it from reordering its neighbours.
 * The marks are Unicode's first-strong isolate and its end.
 */
export function isolate<Value>(value: Value, locale: string): (string | Value)[] {
  return isRightToLeft(locale) && typeof value !== 'number' ? ['\u2068', value, '\u2069'] : [value];
}

/** For a sentence that becomes data, such as a file's name or a list's first title. */
export function withoutIsolates(text: string): string {
  return text.replace(/[\u2066-\u2069]/g, '');
}
