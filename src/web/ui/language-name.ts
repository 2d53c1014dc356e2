import { currentLocale } from '../../i18n/locale.ts';

const namesByLocale = new Map<string, Intl.DisplayNames>();

/** The language's name in the interface's language, or in `locale`. */
export function languageName(lang: string, locale = currentLocale()): string {
  try {
    const names = namesByLocale.get(locale) ?? new Intl.DisplayNames(locale, { type: 'language' });
    namesByLocale.set(locale, names);
    return names.of(lang) ?? lang;
  } catch {
    return lang;
  }
}
