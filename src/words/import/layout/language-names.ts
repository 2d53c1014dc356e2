import { languages } from '../../languages.ts';
import { plainName } from '../column-names.ts';

const COMMON_LOCALES = ['en', 'es', 'fr', 'de', 'it', 'pt', 'nl', 'ru'];
/** Most two-letter codes are also words, so only these count as a column's name. */
const COMMON_CODES = /^(en|es|fr|de|it|pt|nl|ru|pl|tr|sv|el|ar|zh|ja|ko)$/;
const OWN_LANGUAGE = '';

const tables = new Map<string, Map<string, string>>();

/** Language codes by their plain names in `locale`. */
function namesIn(locale: string): Map<string, string> {
  const known = tables.get(locale);
  if (known) return known;
  const shared = locale === OWN_LANGUAGE ? undefined : new Intl.DisplayNames(locale, { type: 'language' });
  const table = new Map<string, string>();
  for (const code of languages().filter(({ length }) => length === 2)) {
    const name = (shared ?? new Intl.DisplayNames(code, { type: 'language' })).of(code);
    if (name && name !== code && !table.has(plainName(name))) table.set(plainName(name), code);
  }
  tables.set(locale, table);
  return table;
}

function lookUp(name: string, locales: readonly string[]): string | undefined {
  if (name.length < 2 || name.length > 30 || /\d/.test(name)) return undefined;
  if (COMMON_CODES.test(name)) return name;
  for (const locale of locales) {
    const code = namesIn(locale).get(name);
    if (code) return code;
  }
  return undefined;
}

/** The language that each text names, if any. One may be named in another's language: "Kiingereza, Kiswahili". */
export function languagesNamed(texts: readonly string[]): (string | undefined)[] {
  const names = texts.map(plainName);
  const found = names.map((name) => lookUp(name, [...COMMON_LOCALES, OWN_LANGUAGE]));
  const locales = found.flatMap((code) => code ?? []);
  return names.map((name, index) => found[index] ?? lookUp(name, locales));
}

/** From a header such as "French", "French word" or "Mot (FR)", or from the "Language: fr" of an export. */
export function languageOfColumn(labels: readonly string[], column: number): string | undefined {
  const declared = labels
    .map((label) => /^Language: ([a-z]{2,3}(?:-\w{2,4})?)$/.exec(label)?.[1])
    .find(Boolean);
  const label = plainName(labels[column] ?? '');
  if (declared || /^(words?|terms?|front|answers?)?$/.test(label)) return declared;
  const parts = label.split(' ', 4).filter(({ length }) => length > 2);
  const inBrackets = /\((\w{2})\)/.exec(labels[column] ?? '')?.[1] ?? '';
  return languagesNamed(labels.slice(0, 20))[column] ?? languagesNamed([...parts, inBrackets]).find(Boolean);
}
