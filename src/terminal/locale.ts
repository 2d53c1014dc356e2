// Chooses the interface's language for one run of the command, and loads its catalogue.

import { readFileSync } from 'node:fs';
import { quoted } from '../core/text.ts';
import { formatList } from '../i18n/format.ts';
import { activate, currentLocale } from '../i18n/locale.ts';
import { LOCALES, matchLocale } from '../i18n/supported-locales.ts';
import { BadInput } from './failure.ts';
import { printMessage } from './output.ts';
import { parseLocale, systemLocales } from './system-locale.ts';

let requested: string | undefined;

/** The tag that `--locale` gave, such as `es-MX`. */
export function requestedLocale(): string | undefined {
  return requested;
}

/** A command for the player to type later, which keeps the language that they asked for. */
export function commandLine(...words: readonly string[]): string {
  return ['parlour', ...words, ...(requested ? ['--locale', requested] : [])].join(' ');
}

function activateFirstOf(tags: readonly string[]): void {
  const locale = matchLocale(tags) ?? 'en';
  // The build writes the catalogues beside the command.
  const read = () => JSON.parse(readFileSync(new URL(`locales/${locale}.json`, import.meta.url), 'utf8'));
  activate(locale, locale === 'en' ? {} : read(), tags);
}

/** Only a person at a terminal gets the system's language, so that a script reads the same everywhere. */
export function chooseLocale(flag: string | undefined, { json }: { json?: boolean } = {}): void {
  if (flag === undefined) {
    if (process.stdout.isTTY && !json) activateFirstOf(systemLocales());
    return;
  }
  requested = parseLocale(flag);
  const choices = formatList(LOCALES, 'disjunction');
  // i18n-ignore: no language has been chosen
  if (!requested)
    throw new BadInput(`--locale takes a language's code, not ${quoted(flag)}. Choose ${choices}.`);
  if (json) return;
  // i18n-ignore: no language has been chosen
  if (!matchLocale([requested]))
    printMessage(`Parlour is not translated into ${quoted(flag)}, so it uses English. It has ${choices}.`);
  activateFirstOf([requested]);
}

/** For sheets, which follow `--locale` even when `--json` keeps everything else in English. */
export async function inRequestedLocale<T>(work: () => Promise<T>): Promise<T> {
  if (!requested || currentLocale() !== 'en') return work();
  activateFirstOf([requested]);
  return work().finally(() => activate('en', {}));
}
