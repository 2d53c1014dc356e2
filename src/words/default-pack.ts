import { currentLocale } from '../i18n/locale.ts';

/** What a seed with no pack deals from, in every language, so that it gives everyone the same puzzle. */
export const DEFAULT_PACK = 'starter';

const PACK_BY_LOCALE: Readonly<Record<string, string>> = {
  es: 'spanish',
  fr: 'french',
  de: 'german',
};

/** The pack that a front end names where its user has chosen no words. */
export function localPack(locale = currentLocale()): string {
  return PACK_BY_LOCALE[locale] ?? DEFAULT_PACK;
}
