// Writes src/words/{alphabet,language,letter}-data.generated.ts from Unicode's CLDR exemplar characters.
// Usage: npx tsx scripts/alphabets.ts [FOLDER]   FOLDER is an unpacked cldr-misc-full; without it, one is fetched.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PACKAGE = 'cldr-misc-full@48.2.0';
const HEADER = `// Made by scripts/alphabets.ts from ${PACKAGE} (see THIRD-PARTY.md). Do not edit.`;
const SCRIPTS = ['Latn', 'Grek', 'Cyrl'];
const OTHER_ALPHABETS = ['ar', 'fa', 'he', 'hy', 'ka', 'ur'];
/** Letters in daily use that the exemplars leave out. */
const MISSING: Record<string, string> = { ky: 'вфцщь', so: 'aeiou' };
/** Letters in their own right that CLDR gives no heading. */
const DISTINCT: Record<string, string> = { eu: 'ñ' };
/** A letter's key, where dropping the accent would find another. */
const ALIASES = { hu: { ő: 'ö', ű: 'ü' }, ro: { ş: 'ș', ţ: 'ț' } };
/** Letters that are played as two, unless the language sorts them as letters of their own. */
const LIGATURES = 'æœ';

interface Exemplars {
  exemplarCharacters: string;
  index?: string;
}

function lettersOf(set: string): string[] {
  const letters = set.normalize('NFC').match(/[\p{Ll}\p{Lo}]/gu) ?? [];
  return [...new Set(letters)].filter((letter) => !'ςךםןףץ'.includes(letter));
}

function bare(letter: string): string {
  return letter.normalize('NFD').replace(/\p{M}/gu, '');
}

/** "abcdeñ" as "a-eñ". */
function withRanges(letters: string[]): string {
  const follows = (at: number) => letters[at]?.charCodeAt(0) === (letters[at - 1]?.charCodeAt(0) ?? 0) + 1;
  return letters
    .map((letter, at) => (follows(at) && follows(at + 1) ? '-' : letter))
    .join('')
    .replace(/-+/g, '-');
}

/** The keys in order, and the accented letters that only strict play tells apart. */
function describe(lang: string, script: string, { exemplarCharacters, index = '' }: Exemplars): string {
  const listed = lettersOf(exemplarCharacters + (MISSING[lang] ?? ''));
  if (listed.length === 0) return 'a-z';
  const hasCollation = Intl.Collator.supportedLocalesOf(lang).length > 0;
  const collation = hasCollation ? lang : 'en';
  const { compare } = new Intl.Collator(collation, { sensitivity: 'base', usage: 'sort' });
  const headings = lettersOf(index.toLowerCase());
  const isKey = (letter: string) => {
    if (letter === bare(letter) || DISTINCT[lang]?.includes(letter)) return true;
    if (script === 'Cyrl') return letter !== 'ё';
    if (!hasCollation) return headings.includes(letter);
    // Of letters that sort together, such as ă, ắ and ằ, the one with fewest marks is the key.
    const marks = (other: string) => other.normalize('NFD').length;
    const twins = [bare(letter), ...listed].filter((other) => compare(other, letter) === 0);
    return twins.sort((a, b) => marks(a) - marks(b))[0] === letter;
  };
  const isLigature = (letter: string) => LIGATURES.includes(letter) && compare(letter, 'z') < 0;
  const letters = listed.filter((letter) => !isLigature(letter));
  const accented = letters.filter((letter) => !isKey(letter));
  const keys = [...new Set([...letters.filter(isKey), ...accented.map(bare)])];
  keys.sort(new Intl.Collator(collation).compare);
  return [withRanges(keys), accented.sort().join('')].join(' ').trimEnd();
}

/** The text of each file, by its name. */
function generate(folder: string): Record<string, string> {
  const languagesByAlphabet = new Map<string, string[]>();
  const keyless: string[] = [];
  for (const lang of readdirSync(join(folder, 'main')).sort()) {
    if (lang === 'und' || !/^[a-z]+(-[A-Z][a-z]{3})?$/.test(lang)) continue;
    const locale = new Intl.Locale(lang);
    const script = locale.maximize().script ?? '';
    if (locale.script && script === new Intl.Locale(locale.language).maximize().script) continue;
    if (!SCRIPTS.includes(script) && !OTHER_ALPHABETS.includes(lang)) {
      if (!locale.script) keyless.push(lang);
      continue;
    }
    const file = JSON.parse(readFileSync(join(folder, 'main', lang, 'characters.json'), 'utf8'));
    const alphabet = describe(lang, script, file.main[lang].characters);
    languagesByAlphabet.set(alphabet, [...(languagesByAlphabet.get(alphabet) ?? []), lang]);
  }
  const dotless = [...languagesByAlphabet].flatMap(([alphabet, codes]) =>
    /^\S*ı/.test(alphabet) ? codes : [],
  );
  // Similar alphabets stand together, which compresses best.
  const rows = [...languagesByAlphabet.keys()]
    .sort()
    .map((alphabet) => `${languagesByAlphabet.get(alphabet)?.join(' ')}:${alphabet}`);
  const alphabets = `${HEADER}

/** A line is "languages:keys accented". Keys may hold ranges. */
export const ALPHABETS: string = \`${rows.join('\n')}\`;
`;
  const languages = `${HEADER}

/** Those with an alphabet, and those in other scripts, nearly all of syllables or ideographs. */
export const LANGUAGES: string = '${[...languagesByAlphabet.values(), keyless].flat().sort().join(' ')}';
`;
  const letters = `${HEADER}

/** By language, the letters whose key is not found by dropping accents: Hungarian ő is guessed by ö. */
export const ALIASES: Record<string, Record<string, string>> = ${JSON.stringify(ALIASES)};

/** Languages in which ı and i are different letters. */
export const DOTLESS_I_LANGUAGES: string[] = ${JSON.stringify(dotless.sort())};
`;
  return { 'alphabet-data': alphabets, 'language-data': languages, 'letter-data': letters };
}

function generateFromRegistry(): Record<string, string> {
  const folder = mkdtempSync(join(tmpdir(), 'cldr-'));
  try {
    const archive = execFileSync('npm', ['pack', '--silent', PACKAGE], { cwd: folder, encoding: 'utf8' });
    execFileSync('tar', ['xzf', archive.trim()], { cwd: folder });
    return generate(join(folder, 'package'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const given = process.argv[2];
for (const [name, text] of Object.entries(given ? generate(given) : generateFromRegistry())) {
  writeFileSync(new URL(`../src/words/${name}.generated.ts`, import.meta.url), text);
}
