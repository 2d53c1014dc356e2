import * as v from 'valibot';
import { type Refusal, refuse } from '../core/result.ts';
import { booleanField } from '../core/validate.ts';
import { type Message, msg } from '../i18n/messages.ts';
import type { Entry } from '../words/entry.ts';
import { entriesSchema, isValidatedList, langSchema } from '../words/entry-schema.ts';
import { describeFault, type WordFault } from './word-faults.ts';

/** The options of every game that can be played with words. */
export interface WordOptions {
  /** The list to deal from. */
  readonly words?: readonly (string | Entry)[] | undefined;
  /** The words' language, as a code like `es`. English by default. */
  readonly lang?: string | undefined;
  /** Makes every accent count as a letter of its own. */
  readonly strict?: boolean | undefined;
}

export interface UnusableWord {
  readonly word: string;
  readonly reason: WordFault;
}

/** A list, split by whether a game can use each entry. */
export interface FilteredEntries {
  readonly usable: readonly Entry[];
  readonly unusable: readonly UnusableWord[];
}

export const wordOptionFields = {
  words: v.optional(entriesSchema),
  lang: v.optional(langSchema),
  strict: v.optional(booleanField('strict')),
};

export function filterPlayable(
  entries: readonly Entry[],
  faultOf: (word: string) => WordFault | undefined,
): FilteredEntries {
  const usable: Entry[] = [];
  const unusable: UnusableWord[] = [];
  for (const entry of entries) {
    const reason = faultOf(entry.word);
    if (reason === undefined) usable.push(entry);
    else unusable.push({ word: entry.word, reason });
  }
  return { usable, unusable };
}

/** Filters a validated list once, for as long as the `settings` that the filter reads stay the same. */
export function memoiseFilter<Options extends WordOptions, Filtered>(
  settings: (keyof Options & string)[],
  filter: (options: Options) => Filtered,
): (options: Options) => Filtered {
  const latest = new WeakMap<object, { key: string; filtered: Filtered }>();
  return (options) => {
    if (!isValidatedList(options.words)) return filter(options);
    const key = JSON.stringify(options, settings);
    const known = latest.get(options.words);
    const filtered = known?.key === key ? known.filtered : filter(options);
    latest.set(options.words, { key, filtered });
    return filtered;
  };
}

export function describeUnusable({ word, reason }: UnusableWord): Message {
  return describeFault(reason, word);
}

export function noUsableWord({ unusable: [first] }: FilteredEntries): Refusal {
  return refuse(
    'no-words',
    first
      ? msg('No word in the list suits this game. For example, {reason}', { reason: describeUnusable(first) })
      : msg('No word in the list suits this game.'),
  );
}
