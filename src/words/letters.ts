// How characters map to keys. Boards import this file, so it must not import the table of alphabets.

import { ALIASES, DOTLESS_I_LANGUAGES } from './letter-data.generated.ts';

/** The keys that a word is guessed with: lower case, in the language's order. */
export interface Alphabet {
  readonly lang: string;
  /** Whether every accent counts, so that é is not e. */
  readonly strict: boolean;
  readonly keys: readonly string[];
  /** The version of the folding rules; the latest if left out. Version 1 did not fold a letter after removing its marks. */
  readonly version?: 1 | 2 | undefined;
}

const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;
// Modifier letters are left out: they are the apostrophes of Ukrainian, Hawaiian and Uzbek.
const LETTER = /^[\p{Ll}\p{Lu}\p{Lt}\p{Lo}]\p{M}*$/u;
const FINAL_FORMS: Record<string, string> = { ς: 'σ', ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' };
// Unicode has no decomposition for these.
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
  return DOTLESS_I_LANGUAGES.includes(lang);
}

function lowerCase(char: string, lang: string): string {
  const composed = char.normalize('NFC');
  const cased = hasDotlessI(lang) ? composed.replace('I', 'ı').replace('İ', 'i') : composed;
  const lower = cased.toLowerCase().normalize('NFC');
  return FINAL_FORMS[lower] ?? lower;
}

/** The key that keeps most of a letter's marks: Vietnamese ậ is guessed by â, not by a. */
export function closestKey(letter: string, keys: readonly string[]): string {
  const parts = [...letter.normalize('NFD')];
  const base = parts[0] ?? letter;
  const marked = parts.slice(1).map((mark) => (base + mark).normalize('NFC'));
  // Every language that has й counts it a letter, so it stays one in a list of another language.
  const key = [...marked, base].find((form) => keys.includes(form) || form === 'й');
  return key ?? PLAIN_FORMS[base] ?? base;
}

/** The keys that a character needs, whether or not the alphabet has them. */
export function keysNeeded(char: string, alphabet: Alphabet): string[] {
  if (!isLetter(char)) return [];
  const { lang, strict, keys } = alphabet;
  const lower = lowerCase(char, lang);
  const letter = keys.includes(lower) ? lower : (ALIASES[lang]?.[lower] ?? lower);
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
