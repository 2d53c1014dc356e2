import * as v from 'valibot';
import { msg } from '../../../i18n/messages.ts';
import { stored } from '../../storage/stored.ts';
import type { StoredList } from '../../storage/stored-list.ts';
import { type Playlist, playlistSchema } from './playlist.ts';

export const PLAYLISTS: StoredList<Playlist> = {
  name: 'playlists',
  title: msg('Music playlists'),
  format: 1,
  schema: v.array(playlistSchema),
  fallback: [],
  isSame: (a, b) => a.id === b.id,
};

/** The latest first. The audio is in `audio-store.ts`, so that losing it loses no playlist. */
export const playlists = stored(PLAYLISTS);

export function changePlaylist(id: string, change: (playlist: Playlist) => Partial<Playlist>): void {
  playlists.update((all) => all.map((each) => (each.id === id ? { ...each, ...change(each) } : each)));
}

export function latestOf(playlist: Playlist): Playlist {
  return playlists.get().find(({ id }) => id === playlist.id) ?? playlist;
}
