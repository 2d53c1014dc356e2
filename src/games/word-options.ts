import * as v from 'valibot';
import { type Refusal, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { booleanField, singleLine } from '../core/validate.ts';
import { formatNumber } from '../i18n/format.ts';
import { type Entry, lowerCaseFor, MAX_CLUE_LENGTH, MAX_ENTRIES, MAX_WORD_LENGTH } from '../words/entry.ts';

/** The options of every game that can be played with words. */
export interface WordOptions {
  /** The list to deal from. */
  readonly words?: readonly (string | Entry)[] | undefined;
  /** The words' language, as a code like `es`. English by default. */
  readonly lang?: string | undefined;
  /** Makes every accent count as a letter of its own. */
  readonly strict?: boolean | undefined;
}

/** A list, sorted by whether a game can use each entry. */
export interface FilteredEntries {
  readonly usable: readonly Entry[];
  readonly unusable: readonly { readonly word: string; readonly reason: string }[];
}

export const clueSchema = singleLine('The clue', MAX_CLUE_LENGTH);
export const langSchema = singleLine('The language', 35);
const wordSchema = v.pipe(singleLine('A word', MAX_WORD_LENGTH), v.nonEmpty('A word in the list is empty.'));
export const entrySchema = v.object(
  { word: wordSchema, clue: v.optional(clueSchema) },
  'Each entry of a list is a word, or { word, clue }.',
);

/** Checking or sifting a dictionary takes a while, so a checked list is frozen and known by its identity. */
const checkedLists = new WeakSet<object>();

function markChecked(entries: Entry[]): Entry[] {
  for (const entry of entries) Object.freeze(entry);
  checkedLists.add(Object.freeze(entries));
  return entries;
}

function isChecked(input: unknown): input is Entry[] {
  return Array.isArray(input) && checkedLists.has(input);
}

const uncheckedSchema = v.pipe(
  v.array(v.unknown(), 'The words must be a list.'),
  v.nonEmpty('The list has no words.'),
  v.maxLength(MAX_ENTRIES, `A list may have at most ${formatNumber(MAX_ENTRIES)} words.`),
  v.mapItems((entry): unknown => (typeof entry === 'string' ? { word: entry } : entry)),
  v.array(entrySchema),
  v.transform(markChecked),
);

export const entriesSchema: v.GenericSchema<unknown, Entry[]> = v.lazy((input) =>
  isChecked(input) ? v.custom<Entry[]>(isChecked) : uncheckedSchema,
);

export const wordOptionFields = {
  words: v.optional(entriesSchema),
  lang: v.optional(langSchema),
  strict: v.optional(booleanField('strict')),
};

/** Keeps each word once, ignoring case. */
export function distinctEntries(words: readonly (string | Entry)[], lang?: string): Entry[] {
  const lowerCase = lowerCaseFor(lang);
  const entries = new Map<string, Entry>();
  for (const item of words) {
    const entry = typeof item === 'string' ? { word: item } : item;
    const key = lowerCase(entry.word);
    if (!entries.has(key)) entries.set(key, entry);
  }
  return [...entries.values()];
}

/** `fault` gives the reason that a word cannot be used, worded to follow the word. */
export function filterPlayable(
  entries: readonly Entry[],
  fault: (word: string) => string | undefined,
): FilteredEntries {
  const usable: Entry[] = [];
  const unusable: { word: string; reason: string }[] = [];
  for (const entry of entries) {
    const reason = fault(entry.word);
    if (reason === undefined) usable.push(entry);
    else unusable.push({ word: entry.word, reason });
  }
  return { usable, unusable };
}

/** Sifts a checked list once, for as long as the `settings` that the sifter reads stay the same. */
export function memoiseFilter<Options extends WordOptions, Answer>(
  settings: (keyof Options & string)[],
  sifter: (options: Options) => Answer,
): (options: Options) => Answer {
  const latest = new WeakMap<object, { key: string; answer: Answer }>();
  return (options) => {
    if (!isChecked(options.words)) return sifter(options);
    const key = JSON.stringify(options, settings);
    const known = latest.get(options.words);
    const answer = known?.key === key ? known.answer : sifter(options);
    latest.set(options.words, { key, answer });
    return answer;
  };
}

export function noUsableWord({ unusable: [first] }: FilteredEntries): Refusal {
  const example = first ? ` For example, ${quoted(first.word)} ${first.reason}.` : '';
  return refuse('no-words', `No word in the list suits this game.${example}`);
}
