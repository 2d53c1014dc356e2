// Users' own pictures and recordings, in IndexedDB by id. An id is a hash, so a stored file never changes.
// Workers import this file, so it must not touch the page.

import { createStore, delMany, get, keys, setMany } from 'idb-keyval';
import * as v from 'valibot';
import { type Outcome, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Media } from '../../words/media.ts';

const MEDIA_FORMAT = 1;

// Bytes and not a Blob, which Safari cannot store in a private window.
const recordSchema = v.object({
  format: v.literal(MEDIA_FORMAT),
  type: v.picklist(['image/jpeg', 'audio/wav']),
  bytes: v.custom<Media['bytes']>((input) => input instanceof Uint8Array),
  savedAt: v.number(),
});

const store = createStore('parlour-media', 'media');

export async function loadOwnMedia(id: string): Promise<(Media & { savedAt: number }) | undefined> {
  try {
    return v.parse(recordSchema, await get(id, store));
  } catch {
    return undefined;
  }
}

/** Saves all of the files or none. */
export async function saveOwnMedia(files: ReadonlyMap<string, Media>): Promise<Outcome> {
  const savedAt = Date.now();
  try {
    if (files.size > 0) {
      await setMany(
        [...files].map(([id, { type, bytes }]) => [id, { format: MEDIA_FORMAT, type, bytes, savedAt }]),
        store,
      );
    }
    return { ok: true };
  } catch {
    return refuse(
      'not-saved',
      msg(
        'This browser’s storage is full or blocked, so the pictures or recordings were not added. What you saved before is safe. Delete a list to make room.',
      ),
    );
  }
}

export async function storedMediaIds(): Promise<string[]> {
  return keys<string>(store);
}

export function deleteOwnMedia(ids: string[]): Promise<void> {
  return delMany(ids, store);
}
