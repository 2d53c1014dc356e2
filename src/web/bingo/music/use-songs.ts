import { useLayoutEffect } from 'preact/hooks';
import { useLoaded } from '../../ui/loaded.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { audioVersion, loadAudio, markUnreadable } from './audio-store.ts';
import { playClip, playingAudio, stopClip } from './clip-player.ts';
import type { Playlist, Song } from './playlist.ts';

export type SongAudio = ReturnType<typeof useSongs>;

/** A playlist's audio. It is loaded ahead, so that a clip starts inside the tap that asks for it. */
export function useSongs(playlist: Playlist) {
  const audio = useLoaded(() => loadAudio(playlist), [playlist.songs, useValue(audioVersion)]).value;
  const playing = useValue(playingAudio);
  useLayoutEffect(() => stopClip, []);
  return {
    /** The songs whose files the browser no longer has. */
    lost: audio ? playlist.songs.filter(({ title, file }) => file && !audio.has(title)) : [],
    canPlay: ({ title }: Song) => !!audio?.has(title),
    isPlaying: ({ title }: Song) => playing !== undefined && playing === audio?.get(title),
    play({ title, file, start = playlist.clip.start }: Song) {
      const blob = audio?.get(title);
      if (blob && file) playClip(blob, { ...playlist.clip, start }, () => markUnreadable(file));
      else stopClip();
    },
  };
}
