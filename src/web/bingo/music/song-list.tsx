import { useState } from 'preact/hooks';
import { localize, type Message, t } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, NumberField, Problem, TextField } from '../../ui/fields.tsx';
import { LineDrawing } from '../../ui/icon.tsx';
import { deleteUnusedAudio } from './audio-store.ts';
import { stopClip } from './clip-player.ts';
import type { Playlist, Song } from './playlist.ts';
import { changePlaylist, latestOf, playlists } from './playlist-store.ts';
import { withEdit } from './songs.ts';
import { type SongAudio, useSongs } from './use-songs.ts';

const PLAY_DRAWING = 'M8 5v14l11-7z';
const STOP_DRAWING = 'M7 7h10v10H7z';

export function SongList({ playlist }: { playlist: Playlist }) {
  const audio = useSongs(playlist);
  const [edited, setEdited] = useState<Song>();
  const lost = audio.lost.length;
  return (
    <>
      <Problem
        message={
          lost > 0
            ? t(
                'This browser has lost {lost, plural, one {# song} other {# songs}}. Choose the folder again.',
                { lost },
              )
            : undefined
        }
      />
      <ul class="music-songs" aria-label={t('Songs')}>
        {playlist.songs.map((song) => (
          <li key={song.title}>
            <PlayButton {...{ audio, song }} />
            <p>
              <b dir="auto">{song.title}</b>
              <span class="note" dir="auto">
                {[song.artist, audio.lost.includes(song) ? t('file lost') : !song.file && t('no file')]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </p>
            <button
              type="button"
              class="button quiet"
              aria-label={t('Edit {title}', { title: song.title })}
              onClick={() => setEdited(song)}
            >
              {t('Edit')}
            </button>
          </li>
        ))}
      </ul>
      {edited && <SongDialog {...{ playlist, audio }} song={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

function PlayButton({ audio, song }: { audio: SongAudio; song: Song }) {
  const isPlaying = audio.isPlaying(song);
  return (
    <button
      type="button"
      class={isPlaying ? 'button primary' : 'button'}
      aria-label={isPlaying ? t('Stop') : t('Play {title}', { title: song.title })}
      disabled={!audio.canPlay(song)}
      onClick={() => (isPlaying ? stopClip() : audio.play(song))}
    >
      <LineDrawing path={isPlaying ? STOP_DRAWING : PLAY_DRAWING} />
    </button>
  );
}

function SongDialog(props: { playlist: Playlist; audio: SongAudio; song: Song; onClose: () => void }) {
  const { playlist, audio, song, onClose } = props;
  const [typed, setTyped] = useState(song);
  const [problem, setProblem] = useState<Message>();

  function save() {
    const songs = withEdit(latestOf(playlist).songs, song.title, typed);
    if (!songs.ok) return setProblem(songs);
    changePlaylist(playlist.id, () => ({ songs: songs.value }));
    onClose();
  }

  function remove() {
    stopClip();
    changePlaylist(playlist.id, ({ songs }) => ({
      songs: songs.filter(({ title }) => title !== song.title),
    }));
    deleteUnusedAudio(playlists.get());
    onClose();
  }

  return (
    <Dialog title={t('Edit the song')} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField
          label={t('Title')}
          value={typed.title}
          onChange={(title) => setTyped({ ...typed, title })}
        />
        <TextField
          label={t('Artist')}
          value={typed.artist}
          onChange={(artist) => setTyped({ ...typed, artist })}
        />
        {song.file && (
          <div class="music-start">
            <NumberField
              label={t('Start its clip at (seconds)')}
              placeholder={playlist.clip.start}
              value={typed.start}
              onChange={(start) => setTyped({ ...typed, start })}
            />
            <PlayButton audio={audio} song={{ ...song, start: typed.start && Math.max(typed.start, 0) }} />
          </div>
        )}
        <Problem message={problem && localize(problem)} />
        <div class="row">
          <Button look="primary">{t('Save')}</Button>
          <Button onClick={remove}>{t('Remove the song')}</Button>
        </div>
      </Form>
    </Dialog>
  );
}
