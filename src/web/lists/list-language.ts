import { currentLocale } from '../../i18n/locale.ts';
import { matchLocale } from '../../i18n/supported-locales.ts';
import type { Entry } from '../../words/entry.ts';
import { guessLanguage } from '../../words/guess-language.ts';
import { parseLanguage } from '../../words/languages.ts';

export function knownLanguages(tags: readonly (string | undefined)[]): string[] {
  return tags.map((tag) => parseLanguage(tag ?? '')).flatMap((lang) => (lang.ok ? lang.value : []));
}

/** The user's languages. An interface language that was chosen against the browser's comes first. */
export function preferredLanguages(): string[] {
  const tags = [...navigator.languages];
  return (matchLocale(tags) ?? 'en') === currentLocale() ? tags : [currentLocale(), ...tags];
}

/** `preferred` is what `preferredLanguages` gives. */
export function guessListLanguage(entries: readonly Entry[], preferred: readonly string[]): Promise<string> {
  return guessLanguage(entries, knownLanguages(preferred));
}
