import { ok, type Result } from '../../../core/result.ts';
import { LOGO_DAMAGED, LOGO_TOO_LARGE, MAX_LOGO_BYTES, openLogo } from '../../../print/images.ts';

const MAX_SIDE = 480;
/** A logo is stored as text in the browser's small storage. A larger PNG is a photo, and becomes a JPEG. */
const MAX_PNG_LENGTH = 150_000;

/** Checks a file, and gives it as a small, upright data address with no metadata. */
export async function resizeLogo(file: Blob): Promise<Result<string>> {
  if (file.size > MAX_LOGO_BYTES) return LOGO_TOO_LARGE;
  const url = URL.createObjectURL(file);
  try {
    const logo = openLogo(new Uint8Array(await file.arrayBuffer()));
    if (!logo.ok) return logo;
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    return ok(encode(image));
  } catch {
    return LOGO_DAMAGED;
  } finally {
    URL.revokeObjectURL(url);
  }
}

function encode(image: HTMLImageElement): string {
  const scale = Math.min(1, MAX_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [Math.ceil(image.naturalWidth * scale), Math.ceil(image.naturalHeight * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  const png = canvas.toDataURL('image/png');
  if (png.length <= MAX_PNG_LENGTH) return png;
  Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: '#fff' });
  context.fillRect(0, 0, width, height);
  return canvas.toDataURL('image/jpeg', 0.85);
}
