// Own pictures and recordings are shared by id between lists, saved games, evenings and homework.
// One is in use while its id occurs anywhere in what this device has saved.

import { rawLists } from '../lists/list-store.ts';
import { deleteOwnMedia, loadOwnMedia, storedMediaIds } from '../media/media-store.ts';
import { readText, storedNames } from '../storage/browser-store.ts';
import { BACKUP_PARTS } from './backup-parts.ts';

/** A file this new may belong to an import that another tab has not finished. */
const GRACE_MS = 60 * 60 * 1000;

export function mediaIdsIn(json: string): Set<string> {
  return new Set(json.match(/\b[\da-f]{24}\b/g));
}

/** Deletes the files that nothing uses. A recent one is kept, unless it is among the `released`. */
export async function deleteUnusedMedia(released: readonly string[] = []): Promise<void> {
  try {
    const stored = await storedMediaIds();
    if (stored.length === 0) return;
    const parts = await Promise.all(BACKUP_PARTS.map((part) => part.export()));
    const used = mediaIdsIn(JSON.stringify([await rawLists(), storedNames().map(readText), parts]));
    const unused: string[] = [];
    for (const id of stored.filter((each) => !used.has(each))) {
      const savedAt = (await loadOwnMedia(id))?.savedAt ?? Infinity;
      if (released.includes(id) || savedAt < Date.now() - GRACE_MS) unused.push(id);
    }
    await deleteOwnMedia(unused);
  } catch (error) {
    // If anything cannot be read, nothing is known to be unused.
    console.warn(error);
  }
}
