import { ALPHABETS } from './alphabet-data.generated.ts';

/** How a language is written. */
interface Spelling {
  readonly letters: readonly string[];
  /** Letters that have keys of their own only in strict play. */
  readonly accented: readonly string[];
}

let table = ALPHABETS;
const rows = new Map<string, string>();
const spellings = new Map<string, Spelling>();

/** For the browser's page, which is built with only some rows of the table: see web/all-alphabets.ts. */
export function setAlphabetTable(alphabets: string): void {
  table = alphabets;
  rows.clear();
}

/** Filled on first use, so that a bundle that never asks can leave the table out. */
function rowsByLanguage(): ReadonlyMap<string, string> {
  for (const line of rows.size === 0 ? table.split('\n') : []) {
    const [codes = '', row = ''] = line.split(':');
    for (const code of codes.split(' ')) rows.set(code, row);
  }
  return rows;
}

function range(_: string, first: string, last: string): string {
  const start = first.charCodeAt(0);
  return String.fromCharCode(
    ...Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, at) => start + at),
  );
}

/** Undefined for a language that has no keys. */
export function spellingOf(lang: string): Spelling | undefined {
  const row = rowsByLanguage().get(lang);
  if (row !== undefined && !spellings.has(lang)) {
    const [letters = '', accented = ''] = row.split(' ');
    spellings.set(lang, {
      letters: [...letters.replace(/(.)-(.)/g, range)],
      accented: [...accented],
    });
  }
  return spellings.get(lang);
}
