import { isOwnMedia, type Media, type MediaLoader } from '../../words/media.ts';
import { loadOwnMedia } from './media-store.ts';

const otherSources = new Set<MediaLoader>();

/** Adds a place to look for own media that this device lacks, such as a room. Returns a function that removes it. */
export function addMediaSource(source: MediaLoader): () => void {
  otherSources.add(source);
  return () => void otherSources.delete(source);
}

/** A picture or recording, or undefined if it is not to be had. Rejects when the network fails. */
export async function loadMedia(id: string): Promise<Media | undefined> {
  if (!isOwnMedia(id)) return (await import('./built-in-pictures.ts')).loadBuiltInPicture(id);
  for (const load of [loadOwnMedia, ...otherSources]) {
    const media = await load(id);
    if (media) return media;
  }
  return undefined;
}
