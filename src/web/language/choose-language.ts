import * as v from 'valibot';
import { type Outcome, refuse } from '../../core/result.ts';
import { currentLocale } from '../../i18n/locale.ts';
import { msg } from '../../i18n/messages.ts';
import type { Locale } from '../../i18n/supported-locales.ts';
import { IS_SINGLE_FILE } from '../address.ts';
import { readText } from '../storage/browser-store.ts';
import { stored } from '../storage/stored.ts';
import { takeUpdate } from '../update.ts';
import { entryScriptFor, LANGUAGE_STORE } from './names.ts';

/** Empty until someone chooses. src/web/boot.ts reads it, and ignores a language that this release lacks. */
const chosenLanguage = stored({
  name: LANGUAGE_STORE,
  title: msg('Language'),
  format: 1,
  schema: v.string(),
  fallback: '',
});

const NOT_HERE = refuse(
  'unreachable',
  msg('That language is not on this device yet. Connect to the network, and choose it again.'),
);
const NOT_SAVED = refuse(
  'not-saved',
  msg('This browser’s storage is full or blocked. Change the language in the browser’s own settings.'),
);

/** The offline copy answers for the languages that it has. The browser's own cache may have only a part. */
function fetchEntry(locale: Locale): Promise<Response | undefined> {
  return fetch(new URL(entryScriptFor(locale), import.meta.url), { cache: 'no-store' }).catch(
    () => undefined,
  );
}

/** Saves the choice, and reloads the page in that language. */
export async function chooseLanguage(locale: Locale): Promise<Outcome> {
  const isCurrent = locale === currentLocale();
  const entry = isCurrent || IS_SINGLE_FILE ? { ok: true } : await fetchEntry(locale);
  if (!entry) return NOT_HERE;
  chosenLanguage.set(locale);
  if (isCurrent) return { ok: true };
  if (readText(LANGUAGE_STORE) === null) return NOT_SAVED;
  if (entry.ok) location.reload();
  // The server no longer has this release's files.
  else if (!(await takeUpdate().catch(console.warn))) return NOT_HERE;
  return { ok: true };
}
