/** One item of a word list: a word or phrase as it is spelled, in NFC. */
export interface Entry {
  readonly word: string;
  readonly clue?: string | undefined;
}

export const MAX_ENTRIES = 200_000;
export const MAX_WORD_LENGTH = 100;
export const MAX_CLUE_LENGTH = 500;
