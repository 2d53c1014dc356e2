import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { imageDimensionsFromData } from 'image-dimensions';
import { ok, type Result, refuse } from '../core/result.ts';
import { msg } from '../i18n/messages.ts';
import type { Media, MediaType } from './media.ts';
import { MAX_MEDIA_BYTES, MAX_PICTURE_SIDE } from './media-limits.ts';
import { isWav } from './wav.ts';

export const DAMAGED_MEDIA = refuse(
  'bad-media',
  msg('A picture or recording is damaged, or was not saved by Parlour.'),
);
export const MEDIA_TOO_LARGE = refuse(
  'too-large',
  msg('A stored picture or recording may have at most {size, number} kB.', { size: MAX_MEDIA_BYTES / 1000 }),
);

export function ownMediaId(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes).subarray(0, 12));
}

/** The type of a stored picture or recording, by its content. Anything else, such as SVG, has none. */
function mediaTypeOf(bytes: Uint8Array): MediaType | undefined {
  if (isWav(bytes)) return 'audio/wav';
  const image = bytes[0] === 0xff ? imageDimensionsFromData(bytes) : undefined;
  const fits = image?.type === 'jpeg' && Math.max(image.width, image.height) <= MAX_PICTURE_SIDE;
  return fits ? 'image/jpeg' : undefined;
}

/** Checks the size, type and id of a stored picture or recording that comes from a file or another device. */
export function checkOwnMedia(id: string, bytes: Uint8Array): Result<Media> {
  if (bytes.length > MAX_MEDIA_BYTES) return MEDIA_TOO_LARGE;
  const type = mediaTypeOf(bytes);
  return type && ownMediaId(bytes) === id ? ok({ type, bytes: new Uint8Array(bytes) }) : DAMAGED_MEDIA;
}
