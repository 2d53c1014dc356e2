import * as v from 'valibot';
import type { Chance } from '../../core/chance.ts';
import { shuffled } from '../../core/random.ts';
import { ok, type Result, reasonOf, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import {
  booleanField,
  issueText,
  oneOf,
  singleLine,
  strictFields,
  validate,
  wholeNumber,
} from '../../core/validate.ts';
import { type Message, msg } from '../../i18n/messages.ts';
import { type Alphabet, characters, isLetter, keysFor, parseLanguage } from '../../words/alphabet.ts';
import {
  detailsOf,
  distinctEntries,
  type Entry,
  type EntryDetails,
  MAX_WORD_LENGTH,
} from '../../words/entry.ts';
import { detailSchemas, langSchema } from '../../words/entry-schema.ts';
import { alphabetFor, keyFinder } from '../letters.ts';
import type { VariantOptions } from '../variants.ts';
import { describeFault, type WordFault } from '../word-faults.ts';
import {
  type FilteredEntries,
  filterPlayable,
  memoiseFilter,
  noUsableWord,
  type WordOptions,
  wordOptionFields,
} from '../word-options.ts';
import { type CodeRules, firstRepeat, readCode } from './code.ts';
import type { PresetId } from './presets.ts';

export const DIGITS = '0123456789';
export const DEFAULT_LENGTH = 4;
const MIN_LENGTH = 3;
const MAX_CODE_LENGTH = 6;
const MAX_WORD_LETTERS = 10;
const MAX_SYMBOLS = 36;
const MAX_LIMIT = 1000;

export interface BullsOptions extends WordOptions, VariantOptions {
  /** A name for `length`, `symbols` and `repeats` together. */
  readonly preset?: PresetId | undefined;
  /** Refuses a guess that earlier scores rule out. */
  readonly hard?: boolean | undefined;
  /** A secret of your own. One made of letters, with no `symbols` given, starts the word game. */
  readonly secret?: string | undefined;
  readonly length?: number | undefined;
  readonly symbols?: string | undefined;
  readonly repeats?: boolean | undefined;
  /** The most guesses allowed. */
  readonly limit?: number | undefined;
}

export interface BullsPuzzle extends EntryDetails {
  readonly rules: 1;
  readonly secret: string;
  /** The ten digits, where left out. */
  readonly symbols?: string | undefined;
  readonly repeats?: boolean | undefined;
  readonly limit?: number | undefined;
  /** In the word game: the language, and the secret as it is really spelled. */
  readonly lang?: string | undefined;
  readonly word?: string | undefined;
  readonly strict?: boolean | undefined;
}

const secretSchema = singleLine(msg('The secret'), MAX_WORD_LENGTH);
const sharedFields = {
  symbols: v.optional(singleLine(msg('The symbols'), 2000)),
  repeats: v.optional(booleanField('repeats')),
  limit: v.optional(wholeNumber(msg('The limit'), 1, MAX_LIMIT)),
};

const optionsSchema = strictFields({
  secret: v.optional(secretSchema),
  length: v.optional(v.number(issueText(msg('The length must be a number.')))),
  ...sharedFields,
  ...wordOptionFields,
});

const puzzleSchema = strictFields({
  rules: oneOf(msg('The version of its rules'), [1]),
  secret: secretSchema,
  ...sharedFields,
  lang: v.optional(langSchema),
  word: v.optional(secretSchema),
  ...detailSchemas,
  strict: wordOptionFields.strict,
});

export function parseOptions(input: unknown): Result<BullsOptions> {
  return validate(optionsSchema, input, 'bad-option');
}

export function parsePuzzle(input: unknown): Result<BullsPuzzle> {
  const puzzle = validate(puzzleSchema, input, 'damaged');
  if (!puzzle.ok) return puzzle;
  const rules = codeRules(puzzle.value);
  const checks = [parseLanguage(rules.lang ?? 'en'), checkRules(rules), readCode(puzzle.value.secret, rules)];
  const failed = checks.find((check) => !check.ok);
  if (failed) return failed;
  const spelledInSymbols = characters(puzzle.value.secret).every((symbol) => rules.symbols.includes(symbol));
  return spelledInSymbols ? puzzle : refuse('damaged', msg('Its secret is not made of its symbols.'));
}

export function codeRules({
  secret,
  symbols = DIGITS,
  repeats = false,
  lang,
  strict,
}: BullsPuzzle): CodeRules {
  const { length } = characters(secret);
  return { length, symbols: characters(symbols), repeats, lang: lang ?? null, strict: strict ?? false };
}

export function checkLength(length: number, isWord: boolean): Result<number> {
  const maxLength = isWord ? MAX_WORD_LETTERS : MAX_CODE_LENGTH;
  return validate(wholeNumber(msg('The length'), MIN_LENGTH, maxLength), length, 'bad-option');
}

function checkRules(rules: CodeRules): Result<unknown> {
  const { length, symbols, repeats, lang } = rules;
  const fits = checkLength(length, lang !== null);
  if (!fits.ok || lang !== null) return fits;
  const bad = (message: Message) => refuse('bad-option', message);
  if (symbols.length < 2 || symbols.length > MAX_SYMBOLS) {
    return bad(
      msg('There must be 2 to {max} symbols, not {count}.', { max: MAX_SYMBOLS, count: symbols.length }),
    );
  }
  if (symbols.some((symbol) => /[\s:]|^\p{M}|\p{Cf}/u.test(symbol))) {
    return bad(
      msg('A symbol must be visible, and no space or colon. Write the symbols in a row, like 123456.'),
    );
  }
  const repeat = firstRepeat(symbols.map((symbol) => symbol.toLowerCase()));
  if (repeat !== undefined)
    return bad(msg('The symbols have {repeat} twice. Case does not count.', { repeat: quoted(repeat) }));
  if (repeats || length <= symbols.length) return fits;
  return bad(
    msg(
      'A code of {length} different symbols cannot be made from {count}. Add symbols, shorten it, or allow repeats.',
      { length, count: symbols.length },
    ),
  );
}

export function deal(options: BullsOptions, chance: Chance): Result<BullsPuzzle> {
  const { secret, symbols, words, limit } = options;
  const secretIsWord = symbols === undefined && !!secret && characters(secret).every(isLetter);
  const puzzle = words || secretIsWord ? dealWord(options, chance) : dealCode(options, chance);
  return puzzle.ok && limit !== undefined ? ok({ ...puzzle.value, limit }) : puzzle;
}

function dealCode(options: BullsOptions, { random }: Chance): Result<BullsPuzzle> {
  const { secret, symbols: symbolText = DIGITS, repeats = false } = options;
  const length = options.length ?? (secret === undefined ? DEFAULT_LENGTH : characters(secret).length);
  const symbols = characters(symbolText);
  const rules = { length, symbols, repeats, lang: null, strict: false };
  const checked = checkRules(rules);
  if (!checked.ok) return checked;
  const drawn = repeats
    ? Array.from({ length }, () => symbols[random.below(symbols.length)])
    : shuffled(symbols, random).slice(0, length);
  const code = readCode(secret ?? drawn.join(''), rules);
  if (!code.ok)
    return refuse('bad-option', msg('That secret will not do. {cause}', { cause: reasonOf(code) }));
  return ok({
    rules: 1,
    secret: code.value.join(''),
    ...(symbolText !== DIGITS && { symbols: symbolText }),
    ...(repeats && { repeats }),
  });
}

export const filterForBulls = memoiseFilter(['lang', 'strict', 'length'], filterList);

function filterList(options: BullsOptions): Result<FilteredEntries & { alphabet: Alphabet }> {
  const entries = distinctEntries(options.words ?? [], options.lang);
  const alphabet = alphabetFor(options, entries);
  if (!alphabet.ok) return alphabet;
  return ok({
    ...filterPlayable(entries, faultFinder(alphabet.value, options.length)),
    alphabet: alphabet.value,
  });
}

function faultFinder(
  alphabet: Alphabet,
  wanted: number | undefined,
): (word: string) => WordFault | undefined {
  const keysOf = keyFinder(alphabet);
  return (word) => {
    const keys: string[] = [];
    for (const character of characters(word)) {
      const found = keysOf(character);
      if (found.length === 0) return { code: 'not-a-letter' };
      keys.push(...found);
    }
    if (wanted !== undefined && keys.length !== wanted) return { code: 'wrong-length', length: wanted };
    if (keys.length < MIN_LENGTH || keys.length > MAX_WORD_LETTERS) {
      return { code: 'length-out-of-range', min: MIN_LENGTH, max: MAX_WORD_LETTERS };
    }
    return firstRepeat(keys) === undefined ? undefined : { code: 'repeated-letter' };
  };
}

function dealWord(options: BullsOptions, chance: Chance): Result<BullsPuzzle> {
  const { secret, words, length = DEFAULT_LENGTH } = options;
  if (secret !== undefined && words) return refuse('bad-option', msg('Give one secret or a list, not both.'));
  if (options.symbols !== undefined || options.repeats) {
    return refuse(
      'bad-option',
      msg('The word game uses its alphabet without repeats, so "symbols" and "repeats" do not apply.'),
    );
  }
  const fits = checkLength(length, true);
  if (!fits.ok) return fits;
  const list = filterForBulls(options);
  if (!list.ok) return list;
  const { alphabet, usable } = list.value;
  if (secret === undefined) {
    return usable.length ? ok(wordPuzzle(chance.fromDeck(usable), alphabet)) : noUsableWord(list.value);
  }
  const fault = faultFinder(alphabet, options.length)(secret);
  return fault ? refuse('bad-option', describeFault(fault)) : ok(wordPuzzle({ word: secret }, alphabet));
}

export function wordPuzzle(entry: Entry, alphabet: Alphabet): BullsPuzzle {
  const { word } = entry;
  const secret = characters(word)
    .flatMap((character) => keysFor(character, alphabet))
    .join('');
  return {
    rules: 1,
    secret,
    symbols: alphabet.keys.join(''),
    lang: alphabet.lang,
    ...(word !== secret && { word }),
    ...detailsOf(entry),
    ...(alphabet.strict && { strict: true }),
  };
}
