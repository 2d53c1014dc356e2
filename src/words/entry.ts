/** What an entry may have besides its word. A new field also goes in `DETAIL_FIELDS` and `detailSchemas`. */
export interface EntryDetails {
  readonly clue?: string | undefined;
  /** The id of a built-in picture, or of the user's own. */
  readonly picture?: string | undefined;
  /** The id of the user's recording of the word. */
  readonly sound?: string | undefined;
}

/** One item of a word list: a word or phrase as it is spelled, in NFC. */
export interface Entry extends EntryDetails {
  readonly word: string;
}

export const MAX_ENTRIES = 200_000;
export const MAX_WORD_LENGTH = 100;
export const MAX_CLUE_LENGTH = 500;

/** Links and packs store the details in this order, so a new one goes last. */
export const DETAIL_FIELDS = ['clue', 'picture', 'sound'] as const satisfies readonly (keyof EntryDetails)[];

/** Copies the details that are set and not empty, from an entry, a puzzle or a game's options. */
export function detailsOf(source: EntryDetails): EntryDetails {
  const details: Record<string, unknown> = {};
  for (const field of DETAIL_FIELDS) if (source[field]) details[field] = source[field];
  return details;
}

/** The entry alone, without empty details or other fields. */
export function entryOf(source: Entry): Entry {
  return { word: source.word, ...detailsOf(source) };
}

export function isSameEntry(a: Entry, b: Entry | undefined): boolean {
  return a.word === b?.word && DETAIL_FIELDS.every((field) => a[field] === b[field]);
}

/** The compact form: `[word, ...details]`, with null for a missing detail and no nulls at the end. */
export function entryToTuple(entry: Entry): unknown[] {
  const tuple = [entry.word, ...DETAIL_FIELDS.map((field) => entry[field] || null)];
  while (tuple.at(-1) === null) tuple.pop();
  return tuple;
}

/** The inverse of `entryToTuple`. It does not validate: check outside input with `entrySchema`. */
export function entryFromTuple([word, ...details]: readonly unknown[]): Entry {
  const fields = DETAIL_FIELDS.map((field, index) => [field, details[index]]);
  return { word, ...Object.fromEntries(fields.filter(([, value]) => value !== undefined && value !== null)) };
}

/** Words that this makes equal are repeats. In Turkish and Azeri, I is not the capital of i. */
export function lowerCaseFor(lang: string | undefined): (word: string) => string {
  return /^(tr|az)\b/i.test(lang ?? '')
    ? (word) => word.toLocaleLowerCase('tr')
    : (word) => word.toLowerCase();
}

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
