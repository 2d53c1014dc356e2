/** One item of a word list: a word or phrase as it is spelled, in NFC. */
export interface Entry {
  readonly word: string;
  readonly clue?: string | undefined;
}

export const MAX_ENTRIES = 200_000;
export const MAX_WORD_LENGTH = 100;
export const MAX_CLUE_LENGTH = 500;

/** Words that this makes equal are repeats. In Turkish and Azeri, I is not the capital of i. */
export function lowerCaseFor(lang: string | undefined): (word: string) => string {
  return /^(tr|az)\b/i.test(lang ?? '')
    ? (word) => word.toLocaleLowerCase('tr')
    : (word) => word.toLowerCase();
}
