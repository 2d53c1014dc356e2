// The page's first script. It chooses the language, and imports the copy of the app that has that language's text.
// It is built alone (scripts/web/languages.mjs), and every byte of it counts towards each first load.
import { isRightToLeft } from '../i18n/direction.ts';
import { LOCALES, type Locale, matchLocale } from '../i18n/supported-locales.ts';
import { entryScriptFor, LANGUAGE_STORE } from './language/names.ts';
import { PREFIX } from './storage/prefix.ts';

function chooseLocale(): Locale {
  let chosen = '';
  try {
    chosen = String(JSON.parse(localStorage[PREFIX + LANGUAGE_STORE]).data);
  } catch {
    // Nothing has been chosen, or storage is blocked.
  }
  return matchLocale([chosen, ...navigator.languages]) ?? 'en';
}

/** Offline, this device may have only another language, which is better than an empty page. */
function start([lang, ...others]: readonly Locale[]): void {
  if (!lang) return;
  if (import.meta.env.MODE !== 'pseudo-locale')
    Object.assign(document.documentElement, { lang, dir: isRightToLeft(lang) ? 'rtl' : 'ltr' });
  if (import.meta.env.MODE !== 'single-file') import(entryScriptFor(lang)).catch(() => start(others));
}

const locale = chooseLocale();
start([locale, ...LOCALES]);
// Other windows follow a choice. A reload loses nothing.
addEventListener('storage', ({ isTrusted }) => isTrusted && chooseLocale() !== locale && location.reload());
