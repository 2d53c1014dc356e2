import * as v from 'valibot';
import type { Chance } from '../../core/chance.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { issueText, oneOf, singleLine, strictFields, validate, wholeNumber } from '../../core/validate.ts';
import { msg } from '../../i18n/messages.ts';
import {
  type Alphabet,
  characters,
  isLetter,
  keyLabel,
  keysFor,
  parseLanguage,
} from '../../words/alphabet.ts';
import {
  detailsOf,
  distinctEntries,
  type Entry,
  type EntryDetails,
  MAX_WORD_LENGTH,
} from '../../words/entry.ts';
import { detailSchemas, langSchema } from '../../words/entry-schema.ts';
import { alphabetFor, ENGLISH_KEYS, foldingVersionFor, keyFinder } from '../letters.ts';
import { describeFault, type WordFault } from '../word-faults.ts';
import {
  type FilteredEntries,
  filterPlayable,
  memoiseFilter,
  noUsableWord,
  type WordOptions,
  wordOptionFields,
} from '../word-options.ts';

export const DEFAULT_LIVES = 6;
const MAX_LIVES = 26;

export interface HangmanOptions extends WordOptions, EntryDetails {
  readonly variant?: 'adversary' | undefined;
  /** A secret of your own, in place of one from `words`. */
  readonly word?: string | undefined;
  readonly lives?: number | undefined;
}

/** Fields are left out where they are as in plain English, which keeps puzzle codes short. */
export interface HangmanPuzzle extends EntryDetails {
  readonly rules: 1 | 2;
  readonly word: string;
  readonly lives: number;
  readonly lang?: string | undefined;
  readonly keys?: string | undefined;
  /** A character and then its keys, for each that is not simply guessed by its lower case. */
  readonly folds?: readonly (readonly string[])[] | undefined;
  readonly strict?: boolean | undefined;
}

/** One place on the board. With no key, it shows from the start. */
export interface Place {
  readonly shown: string;
  readonly key: string | undefined;
}

const livesSchema = wholeNumber(msg('Lives'), 1, MAX_LIVES);
const secretSchema = singleLine(msg('The secret'), MAX_WORD_LENGTH);

const BAD_FOLDS = issueText(msg('Its table of letters is garbled.'));
// The longest ligature in Unicode stands for 18 characters.
const foldSchema = v.pipe(
  v.array(singleLine(msg('A letter'), MAX_WORD_LENGTH), BAD_FOLDS),
  v.maxLength(19, BAD_FOLDS),
);

const optionsSchema = strictFields({
  word: v.optional(secretSchema),
  ...detailSchemas,
  lives: v.optional(livesSchema),
  ...wordOptionFields,
});

const puzzleSchema = strictFields({
  rules: oneOf(msg('The version of its rules'), [1, 2]),
  word: secretSchema,
  lives: livesSchema,
  ...detailSchemas,
  lang: v.optional(langSchema),
  keys: v.optional(singleLine(msg('The keyboard'), 2000)),
  folds: v.optional(v.array(foldSchema, BAD_FOLDS)),
  strict: wordOptionFields.strict,
});

export function parseOptions(input: unknown): Result<HangmanOptions> {
  return validate(optionsSchema, input, 'bad-option');
}

export function parsePuzzle(input: unknown): Result<HangmanPuzzle> {
  const puzzle = validate(puzzleSchema, input, 'damaged');
  if (!puzzle.ok) return puzzle;
  const lang = parseLanguage(puzzle.value.lang ?? 'en');
  if (!lang.ok) return lang;
  const { keys } = puzzleAlphabet(puzzle.value);
  const hidden = placesOf(puzzle.value).flatMap((place) => place.key ?? []);
  const winnable = hidden.length > 0 && hidden.every((key) => keys.includes(key));
  return winnable ? puzzle : refuse('damaged', msg('Its secret cannot be guessed with its keys.'));
}

export function puzzleAlphabet({ lang = 'en', strict = false, keys, rules }: HangmanPuzzle): Alphabet {
  return { lang, strict, keys: keys === undefined ? ENGLISH_KEYS : characters(keys), version: rules };
}

export function placesOf(puzzle: HangmanPuzzle): Place[] {
  const alphabet = puzzleAlphabet(puzzle);
  return characters(puzzle.word).flatMap((shown): Place[] => {
    const fold = puzzle.folds?.find(([character]) => character === shown);
    const keys = fold?.slice(1) ?? plainKeys(shown, alphabet);
    if (keys.length < 2) return [{ shown, key: keys[0] }];
    const capital = shown !== shown.toLowerCase();
    return keys.map((key) => ({ shown: capital ? keyLabel(key, alphabet.lang) : key, key }));
  });
}

function plainKeys(character: string, { keys }: Alphabet): string[] {
  const lower = character.toLowerCase();
  return keys.includes(lower) ? [lower] : [];
}

export const filterForHangman = memoiseFilter(['lang', 'strict'], filterList);

function filterList(options: HangmanOptions): Result<FilteredEntries & { alphabet: Alphabet }> {
  const entries = distinctEntries(options.words ?? [], options.lang);
  const alphabet = alphabetFor(options, entries);
  if (!alphabet.ok) return alphabet;
  return ok({ ...filterPlayable(entries, faultFinder(alphabet.value)), alphabet: alphabet.value });
}

function faultFinder(alphabet: Alphabet): (word: string) => WordFault | undefined {
  const keysOf = keyFinder(alphabet);
  return (word) => {
    const letters = characters(word);
    if (letters.some((letter) => keysOf(letter).length > 0)) return undefined;
    return letters.some(isLetter) ? { code: 'other-alphabet', lang: alphabet.lang } : { code: 'no-letters' };
  };
}

export function deal(options: HangmanOptions, chance: Chance): Result<HangmanPuzzle> {
  const { word, clue, words, lives = DEFAULT_LIVES } = options;
  if (word !== undefined && words)
    return refuse('bad-option', msg('Give one secret word or a list, not both.'));
  if (word === undefined && !words) return refuse('no-words', msg('Give a secret word, or a list of words.'));
  if (word === undefined && clue !== undefined) {
    return refuse('bad-option', msg('A clue belongs to a secret word of your own. Give the word too.'));
  }
  if (word === undefined && (options.picture ?? options.sound) !== undefined) {
    return refuse(
      'bad-option',
      msg('A picture or sound belongs to a secret word of your own. Give the word too.'),
    );
  }
  const list = filterForHangman(options);
  if (!list.ok) return list;
  const { alphabet, usable } = list.value;
  if (word === undefined) {
    return usable.length ? ok(puzzleOf(chance.fromDeck(usable), lives, alphabet)) : noUsableWord(list.value);
  }
  const fault = faultFinder(alphabet)(word);
  return fault
    ? refuse('bad-option', describeFault(fault))
    : ok(puzzleOf({ word, ...detailsOf(options) }, lives, alphabet));
}

export function puzzleOf(entry: Entry, lives: number, alphabet: Alphabet): HangmanPuzzle {
  const { word } = entry;
  const keys = alphabet.keys.join('');
  const folds = [...new Set(characters(word))]
    .filter((character) => keysFor(character, alphabet).join() !== plainKeys(character, alphabet).join())
    .map((character) => [character, ...keysFor(character, alphabet)]);
  return {
    rules: foldingVersionFor(word, alphabet),
    word,
    lives,
    ...detailsOf(entry),
    ...(alphabet.lang !== 'en' && { lang: alphabet.lang }),
    ...(keys !== ENGLISH_KEYS.join('') && { keys }),
    ...(folds.length > 0 && { folds }),
    ...(alphabet.strict && { strict: true }),
  };
}
