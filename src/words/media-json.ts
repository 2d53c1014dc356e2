// Own pictures and recordings inside a JSON file: an object of base 64 by id.

import * as v from 'valibot';
import { ok, type Result } from '../core/result.ts';
import type { Media } from './media.ts';
import { MAX_MEDIA_BYTES } from './media-limits.ts';
import { checkOwnMedia, DAMAGED_MEDIA, MEDIA_TOO_LARGE } from './own-media.ts';

const STEP = 0x2000;
const MAX_ENCODED_MEDIA_LENGTH = Math.ceil(MAX_MEDIA_BYTES / 3) * 4;

// `btoa` and `atob` are many times faster than a codec written in JavaScript.
export function encodeMedia({ bytes }: Media): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += STEP)
    binary += String.fromCharCode(...bytes.subarray(at, at + STEP));
  return btoa(binary);
}

function decode(id: string, text: string): Result<Media> {
  if (text.length > MAX_ENCODED_MEDIA_LENGTH) return MEDIA_TOO_LARGE;
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return checkOwnMedia(id, bytes);
  } catch {
    return DAMAGED_MEDIA;
  }
}

/** Checks every file. One bad file refuses them all. */
export function decodeMedia(json: unknown): Result<Map<string, Media>> {
  const encoded = v.safeParse(v.optional(v.record(v.string(), v.string()), {}), json);
  if (!encoded.success) return DAMAGED_MEDIA;
  const files = new Map<string, Media>();
  for (const [id, text] of Object.entries(encoded.output)) {
    const media = decode(id, text);
    if (!media.ok) return media;
    files.set(id, media.value);
  }
  return ok(files);
}
