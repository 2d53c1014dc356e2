import * as v from 'valibot';
import type { Entry } from '../../../words/entry.ts';

export const MAX_PLAYLISTS = 20;
export const MAX_SONGS = 300;
export const MAX_FILE_MB = 200;

const seconds = v.pipe(v.number(), v.minValue(0));

const songSchema = v.object({
  /** The word on the cards. No two songs of a playlist share one. */
  title: v.string(),
  artist: v.string(),
  /** Identifies its audio file. A song without one is played on the host's own player. */
  file: v.optional(v.object({ name: v.string(), size: v.number() })),
  /** Where its clip starts, in place of the playlist's `clip.start`. */
  start: v.optional(seconds),
  /** Earlier titles, which cards that are already printed may carry. */
  formerTitles: v.optional(v.array(v.string())),
});

export const playlistSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** In seconds. */
  clip: v.object({ start: seconds, length: seconds, fade: seconds }),
  songs: v.array(songSchema),
  /** The id of the word list that its cards are made from. */
  list: v.optional(v.string()),
});

export type Song = v.InferOutput<typeof songSchema>;
export type Playlist = v.InferOutput<typeof playlistSchema>;
export type Clip = Playlist['clip'];

export const DEFAULT_CLIP: Clip = { start: 30, length: 20, fade: 2 };

export function songOf({ songs }: Playlist, title: unknown): Song | undefined {
  return (
    songs.find((song) => song.title === title) ??
    songs.find(({ formerTitles }) => formerTitles?.includes(String(title)))
  );
}

/**
 * The playlist that has most of these words as titles, and more than half of them. The match is not exact,
 * because songs may be removed after the cards are printed.
 */
export function findPlaylist(playlists: readonly Playlist[], words: readonly Entry[]): Playlist | undefined {
  let best = { count: words.length / 2, playlist: undefined as Playlist | undefined };
  for (const playlist of playlists) {
    const titles = new Set(
      playlist.songs.flatMap(({ title, formerTitles = [] }) => [title, ...formerTitles]),
    );
    const count = words.filter(({ word }) => titles.has(word)).length;
    if (count > best.count) best = { count, playlist };
  }
  return best.playlist;
}

/** The part of a song of `duration` seconds to play. It starts earlier where the song would end too soon. */
export function fitClip({ start, length, fade }: Clip, duration: number): Clip {
  const known = Number.isFinite(duration) ? duration : start + length;
  const fitted = Math.min(length, known);
  return { start: Math.min(start, known - fitted), length: fitted, fade: Math.min(fade, fitted / 2) };
}
