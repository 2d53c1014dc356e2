import { ok, type Result } from '../../core/result.ts';
import type { Media } from '../../words/media.ts';
import { ownMediaId } from '../../words/own-media.ts';
import { saveOwnMedia } from './media-store.ts';

/** Saves a new picture or recording, and gives its id. */
export async function addOwnMedia(media: Media): Promise<Result<string>> {
  const id = ownMediaId(media.bytes);
  const saved = await saveOwnMedia(new Map([[id, media]]));
  return saved.ok ? ok(id) : saved;
}
