// The whole set is one file, so that the offline copy needs only one request. A page asks for just the ranges
// that it shows. The offline copy, the one-file app and some servers answer with the whole file instead.

import type { Media } from '../../words/media.ts';
import { readBuiltInPicture } from '../../words/pictures/set.ts';
import { ChunkLoadError } from '../load-chunk.ts';

const SET_URL = new URL('../../words/pictures/set.generated.bin', import.meta.url).href;
const PARTIAL_CONTENT = 206;

let wholeFile: Uint8Array | undefined;
let hasRanges = false;
let queue: Promise<unknown> = Promise.resolve();

async function fetchRange(start: number, end: number): Promise<Uint8Array> {
  if (wholeFile) return wholeFile.subarray(start, end);
  try {
    // A browser's cache would make requests for one address wait for each other.
    const response = await fetch(SET_URL, {
      headers: { range: `bytes=${start}-${end - 1}` },
      cache: hasRanges ? 'no-store' : 'default',
    });
    if (!response.ok) throw response;
    const bytes = new Uint8Array(await response.arrayBuffer());
    hasRanges = response.status === PARTIAL_CONTENT;
    if (hasRanges) return bytes;
    wholeFile = bytes;
    return bytes.subarray(start, end);
  } catch {
    throw new ChunkLoadError('pictures');
  }
}

/** Requests go one at a time until it is known that each will not bring the whole file. */
function readRange(start: number, end: number): Promise<Uint8Array> {
  const read = queue.then(() => fetchRange(start, end));
  if (!hasRanges) queue = queue.then(() => (hasRanges ? undefined : read)).catch(() => {});
  return read;
}

export function loadBuiltInPicture(id: string): Promise<Media | undefined> {
  return readBuiltInPicture(id, readRange);
}
