import { type Entry, entryOf } from '../../../words/entry.ts';
import { countPictures } from '../../../words/media.ts';
import type { Draft } from '../draft-schema.ts';

/** A longer list is a dictionary, which gets pictures only on request, from its own page. */
const MAX_MATCHED_WORDS = 5000;
/** A list in which fewer of the words are names of pictures is probably not about things. */
const MIN_SHARE = 1 / 3;

export interface DraftPictures {
  /** With the pictures that they will be saved with. */
  readonly entries: Entry[];
  /** How many more words have a built-in picture of their name. */
  readonly matches: number;
  readonly isOn: boolean;
}

async function matchByName(entries: Entry[], lang: string): Promise<Entry[]> {
  if (entries.length > MAX_MATCHED_WORDS) return entries;
  try {
    return await (await import('../../../words/pictures/match.ts')).withPictures(entries, lang);
  } catch {
    // Without the network, the words can still be saved and played.
    return entries;
  }
}

/** Applies the draft's choices to the words that were read. `byDefault` overrides the guess at whether pictures are wanted. */
export async function withDraftPictures(
  { entries, lang }: { entries: Entry[]; lang: string },
  { pictures, chosenPictures = [] }: Pick<Draft, 'pictures' | 'chosenPictures'>,
  byDefault?: boolean,
): Promise<DraftPictures> {
  const matched = await matchByName(entries, lang);
  const before = countPictures(entries);
  const matches = countPictures(matched) - before;
  const isOn = pictures ?? byDefault ?? (before === 0 && matches >= entries.length * MIN_SHARE);
  if (!isOn && before === 0) return { entries, matches, isOn };
  const chosen = new Map(chosenPictures);
  return {
    entries: (isOn ? matched : entries).map((entry) =>
      chosen.has(entry.word) ? entryOf({ ...entry, picture: chosen.get(entry.word) ?? undefined }) : entry,
    ),
    matches,
    isOn,
  };
}
