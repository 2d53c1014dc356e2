// What can be told about a user's photo without decoding it.

import { imageDimensionsFromData } from 'image-dimensions';
import { type Outcome, ok, type Result, refuse } from '../core/result.ts';
import { msg } from '../i18n/messages.ts';
import { tidy } from './import/tidy.ts';
import { MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS, MAX_PICTURE_SIDE } from './media-limits.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

export function checkPhotoSize(byteCount: number): Outcome {
  return byteCount > MAX_PHOTO_BYTES
    ? refuse('too-large', msg('A photo may have at most {size, number} MB.', { size: MAX_PHOTO_BYTES / 1e6 }))
    : { ok: true };
}

function headerOf(bytes: Uint8Array) {
  try {
    return imageDimensionsFromData(bytes);
  } catch {
    return undefined;
  }
}

/** Gives the photo's format, from its content and not its name. SVG, which can hold scripts, is refused. */
export function checkPhoto(bytes: Uint8Array): Result<string> {
  const header = headerOf(bytes);
  if (!header || header.width * header.height === 0) {
    return refuse(
      'not-a-photo',
      msg('This is not a JPEG, PNG, GIF, WebP, AVIF or HEIC picture, or it is damaged.'),
    );
  }
  return header.width * header.height > MAX_PHOTO_PIXELS
    ? refuse(
        'too-large',
        msg('A photo may have at most {max, number} megapixels.', { max: MAX_PHOTO_PIXELS / 1e6 }),
      )
    : ok(header.type);
}

/** The size to store a photo at. A small one is not enlarged. */
export function storedSize({ width, height }: Size, maxSide = MAX_PICTURE_SIDE): Size {
  const scale = Math.min(1, maxSide / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** "Aunt_Mary.JPG" gives "Aunt Mary". */
export function wordOfFileName(name: string): string {
  return tidy(name.replace(/\.[a-z][a-z\d]{1,4}$/i, '').replaceAll('_', ' '));
}

/** Files that a system leaves in a folder of photos. */
export function isSystemFile(name: string): boolean {
  return /^\.|^(thumbs\.db|desktop\.ini)$|\.(aae|xmp)$/i.test(name);
}
