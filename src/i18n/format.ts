import { isolate } from './direction.ts';
import { currentLocale, regionalLocale } from './locale.ts';

// English numbers and lists bypass Intl. Its first NumberFormat takes about as long as starting Node,
// and its first ListFormat half as long, which every command would pay.

export type ListType = 'conjunction' | 'disjunction';

/** A whole number with its thousands grouped, or any number as `options` say. */
export function formatNumber(
  value: number,
  options?: Intl.NumberFormatOptions,
  locale = currentLocale(),
): string {
  return locale === 'en' && !options && Number.isInteger(value)
    ? String(value).replace(/\B(?=(\d{3})+$)/g, ',')
    : value.toLocaleString(regionalLocale(locale), options);
}

/** "a, b and c", or as a disjunction "a, b or c". */
export function formatList(
  items: readonly (string | number)[],
  type: ListType = 'conjunction',
  locale = currentLocale(),
): string {
  if (locale !== 'en') {
    const isolated = items.map((item) => isolate(item, locale).join(''));
    // The Arabic "and" is a letter that is written against the next item, and would make a word of a lone letter.
    return new Intl.ListFormat(locale, { type }).format(isolated).replace(/و(?=\u2068.\u2069)/g, 'و ');
  }
  const separator = type === 'conjunction' ? ' and ' : ' or ';
  return items.length < 2 ? items.join('') : items.slice(0, -1).join(', ') + separator + items.at(-1);
}
