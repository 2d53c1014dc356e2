import type { Outcome } from '../../core/result.ts';
import { decodeMedia, encodeMedia } from '../../words/media-json.ts';
import { loadOwnMedia, saveOwnMedia } from './media-store.ts';

/** The own pictures and recordings with these ids, as JSON. Those that this device lacks are left out. */
export async function exportMedia(ids: readonly string[]): Promise<Record<string, string>> {
  const encoded: Record<string, string> = {};
  for (const id of ids) {
    const media = await loadOwnMedia(id);
    if (media) encoded[id] = encodeMedia(media);
  }
  return encoded;
}

/** Checks and saves what `exportMedia` gave: all of it or nothing. */
export async function importMedia(json: unknown): Promise<Outcome> {
  const files = decodeMedia(json);
  return files.ok ? saveOwnMedia(files.value) : files;
}
