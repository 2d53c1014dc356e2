import { ok, type Result, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { ALPHABETS, KEYLESS_LANGUAGES } from './alphabet-data.generated.ts';

/** How a language is written. */
export interface Spelling {
  readonly letters: readonly string[];
  /** Letters that have keys of their own only in strict play. */
  readonly accented: readonly string[];
  /** Letters whose key is not found by dropping accents: Hungarian ő is guessed by ö. */
  readonly aliases: ReadonlyMap<string, string>;
}

const rows = new Map<string, string>();
for (const line of ALPHABETS.split('\n')) {
  const [codes = '', row = ''] = line.split(':');
  for (const code of codes.split(' ')) rows.set(code, row);
}
const keyless = KEYLESS_LANGUAGES.split(' ');
const spellings = new Map<string, Spelling>();

/** Every code that `parseLanguage` can give, those that only bingo can play included. */
export function languages(): string[] {
  return [...rows.keys(), ...keyless].sort();
}

/** The code that names a tag's alphabet: "es" for es-MX, "sr-Latn" for sr_latn_RS. */
export function parseLanguage(text: string): Result<string> {
  const tag = /^([a-z]{2,3})(?:[-_]([a-z])([a-z]{3}))?(?:[-_.@][a-z\d]{1,8}){0,5}$/;
  const [, lang = '', initial = '', rest = ''] = tag.exec(text.trim().toLowerCase()) ?? [];
  const withScript = `${lang}-${initial.toUpperCase()}${rest}`;
  if (rows.has(withScript)) return ok(withScript);
  if (rows.has(lang) || keyless.includes(lang)) return ok(lang);
  return refuse(
    'unknown-language',
    `${quoted(text)} is not a language code that Parlour knows. Use one such as en, es, fr, de or sr-Latn.`,
  );
}

function range(_: string, first: string, last: string): string {
  const start = first.charCodeAt(0);
  return String.fromCharCode(
    ...Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, at) => start + at),
  );
}

/** Undefined for a language that has no keys. */
export function spellingOf(lang: string): Spelling | undefined {
  const row = rows.get(lang);
  if (row !== undefined && !spellings.has(lang)) {
    const [letters = '', accented = '', aliases = ''] = row.split(' ');
    spellings.set(lang, {
      letters: [...letters.replace(/(.)-(.)/g, range)],
      accented: [...accented],
      aliases: new Map(aliases.match(/../g)?.map((pair) => [pair.charAt(0), pair.charAt(1)])),
    });
  }
  return spellings.get(lang);
}
