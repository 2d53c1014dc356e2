import type { Entry } from '../../words/entry.ts';
import { guessLanguage } from '../../words/guess-language.ts';
import { parseLanguage } from '../../words/languages.ts';

export function knownLanguages(tags: readonly (string | undefined)[]): string[] {
  return tags.map((tag) => parseLanguage(tag ?? '')).flatMap((lang) => (lang.ok ? lang.value : []));
}

/** `preferred` is the user's languages, as `navigator.languages` gives them. */
export function guessListLanguage(entries: readonly Entry[], preferred: readonly string[]): Promise<string> {
  return guessLanguage(entries, knownLanguages(preferred));
}
