import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { parseLanguage, spellingOf } from './alphabet-languages.ts';

export { languages, parseLanguage } from './alphabet-languages.ts';

/** The keys that a word is guessed with: lower case, in the language's order. */
export interface Alphabet {
  readonly lang: string;
  /** Whether every accent counts, so that é is not e. */
  readonly strict: boolean;
  readonly keys: readonly string[];
  /** The version of the folding rules; the latest if left out. Version 1 did not fold a letter after removing its marks. */
  readonly version?: 1 | 2 | undefined;
}

export interface AlphabetOptions {
  readonly strict?: boolean | undefined;
  /** A whole list. Never a lone secret, whose odd letters the keys would give away. */
  readonly words?: Iterable<string> | undefined;
}

const MAX_KEYS = 200;

const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;
// Modifier letters are left out: they are the apostrophes of Ukrainian, Hawaiian and Uzbek.
const LETTER = /^[\p{Ll}\p{Lu}\p{Lt}\p{Lo}]\p{M}*$/u;
const ALPHABETIC = /^[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Armn}\p{sc=Geor}\p{sc=Hebr}\p{sc=Arab}]/u;
const FINAL_FORMS: Record<string, string> = { ς: 'σ', ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' };
// Unicode does not take these apart, but readers do.
const LIGATURES: Record<string, string> = { æ: 'ae', œ: 'oe' };
const PLAIN_FORMS: Record<string, string> = { đ: 'd', ħ: 'h', ı: 'i', ł: 'l', ø: 'o' };

// Plain text skips the Unicode patterns, which are slow to compile and would delay the command's start.
function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** The characters of a text, in NFC. A letter with its combining marks is one. */
export function characters(text: string): string[] {
  return isAscii(text) ? text.split('') : (text.normalize('NFC').match(CHARACTER) ?? []);
}

export function isLetter(char: string): boolean {
  return isAscii(char) ? /^[a-z]$/i.test(char) : LETTER.test(char);
}

function hasDotlessI(lang: string): boolean {
  return spellingOf(lang)?.letters.includes('ı') ?? false;
}

function lowerCase(char: string, lang: string): string {
  const composed = char.normalize('NFC');
  const cased = hasDotlessI(lang) ? composed.replace('I', 'ı').replace('İ', 'i') : composed;
  const lower = cased.toLowerCase().normalize('NFC');
  return FINAL_FORMS[lower] ?? lower;
}

/** The key that keeps most of a letter's marks: Vietnamese ậ is guessed by â, not by a. */
function closestKey(letter: string, keys: readonly string[]): string {
  const parts = [...letter.normalize('NFD')];
  const base = parts[0] ?? letter;
  const marked = parts.slice(1).map((mark) => (base + mark).normalize('NFC'));
  // Every language that has й counts it a letter, so it stays one in a list of another language.
  const key = [...marked, base].find((form) => keys.includes(form) || form === 'й');
  return key ?? PLAIN_FORMS[base] ?? base;
}

/** The keys that a character calls for, whether or not the alphabet has them. */
function keysNeeded(char: string, alphabet: Alphabet): string[] {
  if (!isLetter(char)) return [];
  const { lang, strict, keys } = alphabet;
  const lower = lowerCase(char, lang);
  const letter = keys.includes(lower) ? lower : (spellingOf(lang)?.aliases.get(lower) ?? lower);
  if (keys.includes(letter)) return [letter];
  const spelledOut = LIGATURES[letter] ?? letter.normalize('NFKC');
  if (spelledOut !== letter) return characters(spelledOut).flatMap((part) => keysNeeded(part, alphabet));
  if (alphabet.version === 1) return [strict ? letter : closestKey(letter, keys)];
  if (strict) return [letter.replace(/^./, (base) => FINAL_FORMS[base] ?? base)];
  // The letter under the marks may need folding too: ךְ is ך, which is guessed by כ.
  const closest = closestKey(letter, keys);
  return closest === letter || closest === 'й' ? [closest] : keysNeeded(closest, alphabet);
}

/** The keys that one character is guessed by, one for each place it takes. None if it shows from the start. */
export function keysFor(char: string, alphabet: Alphabet): string[] {
  const needed = keysNeeded(char, alphabet);
  return needed.every((key) => alphabet.keys.includes(key)) ? needed : [];
}

/** A key's capital, where it has one that means the same key: ß does not become SS. */
export function keyLabel(key: string, lang: string): string {
  if (key === 'i' && hasDotlessI(lang)) return 'İ';
  const upper = key.toUpperCase().normalize('NFC');
  const isGeorgian = /[ა-ჿ]/.test(key);
  return !isGeorgian && lowerCase(upper, lang) === key ? upper : key;
}

function unplayable(what: string): Refusal {
  return refuse(
    'unplayable-script',
    `There are no letter keys for ${what}. Guessing letters needs an alphabet such as Latin, Greek or ` +
      'Cyrillic, not characters that stand for syllables or words. Bingo can play words in any script.',
  );
}

function charactersIn(words: Iterable<string>): Set<string> {
  const found = new Set<string>();
  for (const word of words) for (const char of characters(word)) found.add(char);
  return found;
}

/** An accented key follows its plain letter, and a foreign one comes last. */
function inOrder(letters: readonly string[], others: readonly string[]): string[] {
  const rank = (key: string) => {
    const at = letters.indexOf(closestKey(key, letters));
    return at < 0 ? letters.length : at;
  };
  return [...letters, ...others.toSorted()].sort((a, b) => rank(a) - rank(b));
}

/** The language's whole alphabet, and any other keys that `words` need. */
export function alphabetOf(language: string, options: AlphabetOptions = {}): Result<Alphabet> {
  const parsed = parseLanguage(language);
  if (!parsed.ok) return parsed;
  const lang = parsed.value;
  const spelling = spellingOf(lang);
  if (!spelling) return unplayable(`the language "${lang}"`);

  const { strict = false, words = [] } = options;
  const accented = strict ? spelling.accented : [];
  const own = { lang, strict, keys: [...spelling.letters, ...accented] };
  const needed = new Set([...charactersIn(words)].flatMap((char) => keysNeeded(char, own)));
  const foreign = [...needed].filter((key) => !own.keys.includes(key));
  const added = foreign.filter((key) => ALPHABETIC.test(key));
  if (needed.size > 0 && foreign.length === needed.size && added.length === 0)
    return unplayable('these words');
  if (own.keys.length + added.length > MAX_KEYS) {
    return refuse(
      'too-many-keys',
      `These words need more than ${MAX_KEYS} letter keys. Split the list by language, or turn strict accents off.`,
    );
  }
  return ok({ lang, strict, keys: inOrder(spelling.letters, [...accented, ...added]) });
}
