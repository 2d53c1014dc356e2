import { readFile } from 'node:fs/promises';
import type { Media } from '../words/media.ts';

const ownMedia = new Map<string, Media>();
let pictureSet: Promise<Uint8Array> | undefined;

/** Makes the pictures and recordings of a list file available to `loadMedia`. */
export function addOwnMedia(media: ReadonlyMap<string, Media>): void {
  for (const [id, file] of media) ownMedia.set(id, file);
}

/** A built-in picture, or a picture or recording from the list that was read. */
export async function loadMedia(id: string): Promise<Media | undefined> {
  const { readBuiltInPicture } = await import('../words/pictures/set.ts');
  return (
    ownMedia.get(id) ??
    readBuiltInPicture(id, async (start, end) => {
      pictureSet ??= readFile(new URL('../words/pictures/set.generated.bin', import.meta.url));
      return (await pictureSet).subarray(start, end);
    })
  );
}
