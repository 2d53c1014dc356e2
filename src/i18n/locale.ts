import { TEMPLATE_LOCALE } from './compile.ts';
import type { Token } from './template.ts';

/** Translated messages by key. A message that it lacks is shown as its template has it. */
export type Catalogue = Readonly<Record<string, readonly Token[] | undefined>>;

let activeLocale = TEMPLATE_LOCALE;
let activeCatalogue: Catalogue = {};
let deviceTags = (globalThis as { navigator?: { languages?: readonly string[] } }).navigator?.languages;
let catalogueLoader: (() => Promise<Catalogue>) | undefined;

/** `tags` are the device's languages, such as `es-MX`, where it has no `navigator` to name them. */
export function activate(locale: string, catalogue: Catalogue, tags = deviceTags): void {
  activeLocale = locale;
  activeCatalogue = catalogue;
  deviceTags = tags;
}

/** The interface's language. A word list has a language of its own. */
export function currentLocale(): string {
  return activeLocale;
}

/**
 * A language with the device's region for it, for `Intl` to write dates and numbers. Digits and the calendar
 * stay those of the boards, the cards and the daily puzzles.
 */
export function regionalLocale(locale = activeLocale): string {
  const [regional = locale] = RegExp(`\\b${locale}-([A-Z]{2}|\\d{3})\\b`).exec(String(deviceTags)) ?? [];
  return `${regional}-u-ca-gregory-nu-latn`;
}

export function translationOf(key: string | undefined): readonly Token[] | undefined {
  return key && Object.hasOwn(activeCatalogue, key) ? activeCatalogue[key] : undefined;
}

/** The browser app has its own text built in, and fetches a catalogue only for messages from a server. */
export function setCatalogueLoader(load: () => Promise<Catalogue>): void {
  catalogueLoader = load;
}

/**
 * Wait for this before showing a server's message. It is undefined where there is nothing to wait for.
 * It never rejects: without the catalogue, the message is shown in English.
 */
export function loadCatalogue(): Promise<void> | undefined {
  return catalogueLoader?.().then((catalogue) => activate(activeLocale, catalogue), console.warn);
}
