// set.generated.bin holds the built-in pictures as SVG, each deflated alone, in the order of the index.

import { inflateSync } from 'fflate';
import type { Media } from '../media.ts';
import index from './index.generated.json';

/** Reads the bytes of set.generated.bin from `start` up to, but not including, `end`. */
type RangeReader = (start: number, end: number) => Promise<Uint8Array>;

export const PICTURE_IDS: readonly string[] = index.ids.map(String);

export async function readBuiltInPicture(id: string, read: RangeReader): Promise<Media | undefined> {
  const place = PICTURE_IDS.indexOf(id);
  const size = index.sizes[place];
  if (size === undefined) return undefined;
  const start = index.sizes.slice(0, place).reduce((sum, earlier) => sum + earlier, 0);
  return { type: 'image/svg+xml', bytes: new Uint8Array(inflateSync(await read(start, start + size))) };
}
