// A photo is drawn again and saved as JPEG, which drops its location and other hidden data.

import { ok, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Media } from '../../words/media.ts';
import { MAX_MEDIA_BYTES, MAX_PICTURE_SIDE } from '../../words/media-limits.ts';
import { checkPhoto, checkPhotoSize, storedSize } from '../../words/photo.ts';
import { addOwnMedia } from './add-own-media.ts';

const QUALITY = 0.82;
/** A noisy photo that is still too large is made this much smaller, as often as needed. */
const SHRINK = 0.8;

const DAMAGED = refuse('damaged', msg('This picture is damaged or cut short.'));
const UNREADABLE = refuse('unreadable', msg('It could not be opened. It may have been moved or changed.'));

async function encode(photo: ImageBitmap, maxSide: number): Promise<Result<Media>> {
  const canvas = Object.assign(document.createElement('canvas'), storedSize(photo, maxSide));
  const context = canvas.getContext('2d');
  if (!context) return DAMAGED;
  // JPEG has no transparency.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', QUALITY));
  // iOS limits the memory of all canvases together, and frees it late.
  canvas.width = 0;
  if (!jpeg) return DAMAGED;
  if (jpeg.size > MAX_MEDIA_BYTES) return encode(photo, maxSide * SHRINK);
  return ok({ type: 'image/jpeg', bytes: new Uint8Array(await jpeg.arrayBuffer()) });
}

/** Checks, resizes and saves a photo, and gives its id. */
export async function importPhoto(file: Blob): Promise<Result<string>> {
  const size = checkPhotoSize(file.size);
  if (!size.ok) return size;
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content) return UNREADABLE;
  const format = checkPhoto(new Uint8Array(content));
  if (!format.ok) return format;
  // The browser applies the photo's EXIF rotation. The type that the file's name implies is not passed on.
  const photo = await createImageBitmap(new Blob([content], { type: `image/${format.value}` })).catch(
    () => undefined,
  );
  if (!photo) {
    return ['heic', 'avif'].includes(format.value)
      ? refuse(
          'unsupported',
          msg('This browser cannot open this {format} picture. Save it as JPEG first.', {
            format: format.value.toUpperCase(),
          }),
        )
      : DAMAGED;
  }
  const picture = await encode(photo, MAX_PICTURE_SIDE).finally(() => photo.close());
  return picture.ok ? addOwnMedia(picture.value) : picture;
}
