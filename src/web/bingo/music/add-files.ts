import { type Message, msg } from '../../../i18n/messages.ts';
import { deleteUnusedAudio, saveAudio } from './audio-store.ts';
import { MAX_SONGS, type Playlist, type Song } from './playlist.ts';
import { changePlaylist, latestOf, playlists } from './playlist-store.ts';
import { looksLikeAudio, readAudio } from './read-audio.ts';
import { isSameFile, TOO_MANY_SONGS, withSongs } from './songs.ts';

const NO_AUDIO = msg('There is no audio there. Choose MP3, M4A, FLAC, Ogg or WAV files.');
const NO_MATCH = msg(
  'None of these files is a song of this playlist. Choose the folder that it was made from.',
);
const NOT_STORED = msg(
  'This browser has no room to store the music. It plays until this page closes, and then Parlour asks for the folder again.',
);

interface AddOptions {
  /** False while an evening is on: the cards are printed, so only their songs are looked for. */
  readonly mayAdd: boolean;
  readonly onProgress: (done: number, total: number) => void;
}

/** Puts audio files in a playlist, and gives the problems. One bad file does not hold up the others. */
export async function addFiles(
  playlist: Playlist,
  files: readonly File[],
  { mayAdd, onProgress }: AddOptions,
): Promise<Message[]> {
  const audio = files.filter(looksLikeAudio).sort((a, b) => (a.name < b.name ? -1 : 1));
  if (audio.length === 0) return [NO_AUDIO];
  const songIn = (songs: readonly Song[], file: File) => songs.find((song) => isSameFile(song.file, file));
  const isTooMany = audio.length > MAX_SONGS;
  if (isTooMany && mayAdd) return [TOO_MANY_SONGS];
  // A whole music library is searched by name and size alone.
  const candidates = isTooMany ? audio.filter((file) => songIn(playlist.songs, file)) : audio;

  const found: Song[] = [];
  const problems: Message[] = [];
  for (const [index, file] of candidates.entries()) {
    onProgress(index, candidates.length);
    const song = await readAudio(file);
    if (song.ok) found.push(song.value);
    else if (mayAdd || songIn(playlist.songs, file)) problems.push(song);
  }

  const songs = withSongs(latestOf(playlist).songs, found, mayAdd);
  if (!songs.ok) return [songs];
  const used = candidates.filter(
    (file) => songIn(found, file) !== undefined && songIn(songs.value, file) !== undefined,
  );
  if (used.length === 0) return problems.length > 0 ? problems : [NO_MATCH];
  changePlaylist(playlist.id, () => ({ songs: songs.value }));
  if (!(await saveAudio(used))) problems.push(NOT_STORED);
  await deleteUnusedAudio(playlists.get());
  return problems;
}
