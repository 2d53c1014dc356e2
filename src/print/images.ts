import { base64 } from '@scure/base';
import { imageDimensionsFromData } from 'image-dimensions';
import { ok, type Result, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { allOf, msg } from '../i18n/messages.ts';
import type { Entry } from '../words/entry.ts';
import type { MediaLoader } from '../words/media.ts';
import type { PrintImage } from './drawing.ts';

export const MAX_LOGO_BYTES = 20_000_000;
const MAX_LOGO_PIXELS = 50_000_000;
const MAX_WORDS_NAMED = 5;

export const LOGO_TOO_LARGE = refuse(
  'too-large',
  msg(
    'The logo is too large. It may have at most {megabytes, number} MB and {megapixels, number} megapixels.',
    {
      megabytes: MAX_LOGO_BYTES / 1e6,
      megapixels: MAX_LOGO_PIXELS / 1e6,
    },
  ),
);
export const LOGO_DAMAGED = refuse(
  'bad-logo',
  msg('The logo is damaged or cut short. Save it again as a PNG or JPEG picture.'),
);
const NOT_A_LOGO = refuse(
  'bad-logo',
  msg('The logo must be a PNG or JPEG picture, and this file is neither.'),
);

export interface Logo extends PrintImage {
  /** Its width divided by its height. */
  readonly aspect: number;
}

/** Checks a logo's type and size by its header, without decoding it. */
export function openLogo(bytes: Uint8Array): Result<Logo> {
  if (bytes.length > MAX_LOGO_BYTES) return LOGO_TOO_LARGE;
  const type =
    bytes[0] === 0x89 && bytes[1] === 0x50 ? 'png' : bytes[0] === 0xff && bytes[1] === 0xd8 && 'jpeg';
  if (!type) return NOT_A_LOGO;
  const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (width * height > MAX_LOGO_PIXELS) return LOGO_TOO_LARGE;
  return width * height > 0 ? ok({ type: `image/${type}`, bytes, aspect: width / height }) : LOGO_DAMAGED;
}

export function logoFromDataUrl(url: string): Result<Logo> {
  try {
    return openLogo(base64.decode(url.slice(url.indexOf(',') + 1)));
  } catch {
    return LOGO_DAMAGED;
  }
}

/** The entries' pictures, by id. A missing one is refused, because the cards would not match those printed before. */
export async function loadPictures(
  entries: readonly Entry[],
  load: MediaLoader,
): Promise<Result<Map<string, PrintImage>>> {
  const ids = [...new Set(entries.flatMap(({ picture }) => picture ?? []))];
  const loaded = await Promise.all(ids.map(async (id) => [id, await load(id)] as const));
  const images = new Map(loaded.flatMap(([id, media]) => (media ? [[id, media] as const] : [])));
  const missing = new Set(
    entries.flatMap(({ word, picture }) => (picture && !images.has(picture) ? word : [])),
  );
  if (missing.size === 0) return ok(images);
  return refuse(
    'missing-picture',
    msg(
      '{count, plural, one {# picture is} other {# pictures are}} not on this device: see {words}. Import the list from its file, or print words only.',
      {
        count: missing.size,
        words: allOf([...missing].slice(0, MAX_WORDS_NAMED).map((word) => quoted(word))),
      },
    ),
  );
}
