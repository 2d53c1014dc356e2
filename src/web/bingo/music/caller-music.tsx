import { useMemo } from 'preact/hooks';
import type { BingoView } from '../../../games/bingo/view.ts';
import type { Entry } from '../../../words/entry.ts';
import { lazy } from '../../ui/loaded.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { callKey, musicView } from './music-view.ts';
import { findPlaylist, type Playlist } from './playlist.ts';
import { playlists } from './playlist-store.ts';
import { revealedCall } from './reveal-store.ts';

// What the caller needs to call music. The player loads only for an evening on a playlist.

type Words = readonly Entry[] | undefined;

const SongControls = lazy(() => import('./song-controls.tsx'));

function usePlaylist(words: Words): Playlist | undefined {
  const all = useValue(playlists);
  return useMemo(() => words && findPlaylist(all, words), [all, words]);
}

/** `view` itself, unless the words are the titles of a playlist. */
export function useMusicView(words: Words, view: BingoView): BingoView {
  const playlist = usePlaylist(words);
  const isRevealed = useValue(revealedCall) === callKey(view);
  return playlist ? musicView(playlist, view, isRevealed) : view;
}

export function MusicControls({ words, view }: { words: Words; view: BingoView }) {
  const playlist = usePlaylist(words);
  return playlist ? <SongControls {...{ playlist, view }} /> : null;
}
