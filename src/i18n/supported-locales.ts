// i18n-ignore-file: each language is named in itself, so that its readers can find it.

/** The languages of the interface. Each has a catalogue in locales/. The first is the fallback. */
export const LOCALES = ['en', 'es', 'fr', 'de', 'pt', 'ar'] as const;
export type Locale = (typeof LOCALES)[number];

export const LOCALE_NAMES: Readonly<Record<Locale, string>> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  pt: 'Português',
  ar: 'العربية',
};

/** The language of a tag such as `pt-BR`, or of a POSIX locale such as `pt_BR.UTF-8`. */
export function baseLanguage(tag: string): string {
  return (
    tag
      .trim()
      .toLowerCase()
      .split(/[^a-z]/)[0] ?? ''
  );
}

/** The first of `tags`, most wanted first, whose language Parlour has. */
export function matchLocale(tags: readonly string[]): Locale | undefined {
  return tags.map(baseLanguage).find((language): language is Locale => LOCALES.includes(language as Locale));
}
