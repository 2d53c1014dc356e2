// Names that the boot script, the app and the service worker must agree on.

/** The stored value that holds the chosen language. */
export const LANGUAGE_STORE = 'language';

/** With a language after it, names the cache that holds that language's scripts for use offline. */
export const LANGUAGE_CACHE = 'parlour-language-';

/** Relative to any other script. */
export function entryScriptFor(locale: string): string {
  return `./index.${locale}.js`;
}
