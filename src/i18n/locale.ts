import { TEMPLATE_LOCALE } from './compile.ts';
import type { Token } from './template.ts';

/** Translated messages by key. A message that it lacks is shown as its template has it. */
export type Catalogue = Readonly<Record<string, readonly Token[] | undefined>>;

let activeLocale = TEMPLATE_LOCALE;
let activeCatalogue: Catalogue = {};

export function activate(locale: string, catalogue: Catalogue): void {
  activeLocale = locale;
  activeCatalogue = catalogue;
}

/** The interface's language. A word list has a language of its own. */
export function currentLocale(): string {
  return activeLocale;
}

export function translationOf(key: string | undefined): readonly Token[] | undefined {
  return key && Object.hasOwn(activeCatalogue, key) ? activeCatalogue[key] : undefined;
}
