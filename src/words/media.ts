// An entry names its picture and its recording by id. An id spells no word and is the same in every language.

import { type Entry, type EntryDetails, entryOf } from './entry.ts';

/** A built-in picture is SVG. A user's own picture is always JPEG, and a recording WAV. */
export type MediaType = 'image/svg+xml' | 'image/jpeg' | 'audio/wav';

export interface Media {
  readonly type: MediaType;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Resolves to undefined for media that this device does not have. */
export type MediaLoader = (id: string) => Promise<Media | undefined>;

export function isOwnMedia(id: string): boolean {
  return id.length > 8;
}

/** The ids of the user's own pictures and recordings, each once. */
export function ownMediaIds(entries: readonly EntryDetails[]): string[] {
  const ids = entries.flatMap(({ picture, sound }) => [picture ?? '', sound ?? '']);
  return [...new Set(ids.filter(isOwnMedia))];
}

/** For a link, which can carry only built-in pictures. */
export function withoutOwnMedia(entries: readonly Entry[]): Entry[] {
  return entries.map(({ picture = '', ...entry }) =>
    entryOf({ ...entry, picture: isOwnMedia(picture) ? '' : picture, sound: '' }),
  );
}

export function countPictures(entries: readonly Entry[]): number {
  return entries.reduce((count, { picture }) => count + Number(picture !== undefined), 0);
}
