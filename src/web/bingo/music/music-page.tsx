import { useState } from 'preact/hooks';
import { freshSeed } from '../../../core/random.ts';
import { t } from '../../../i18n/messages.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { deleteUnusedAudio } from './audio-store.ts';
import { ClipFields } from './clip-fields.tsx';
import { FilePicker } from './file-picker.tsx';
import { DEFAULT_CLIP, MAX_PLAYLISTS, type Playlist } from './playlist.ts';
import { callSongs, printCards } from './playlist-cards.ts';
import { changePlaylist, playlists } from './playlist-store.ts';
import { SongList } from './song-list.tsx';
import { cleanText } from './songs.ts';
import { TypedSongs } from './typed-songs.tsx';
import './music.css';

/** What the smallest card holds. */
const MIN_SONGS = 9;

const nameOf = ({ name }: Playlist) => cleanText(name) || t('Music bingo');

export default function MusicPage() {
  const all = useValue(playlists);
  const [isNew, setNew] = useState(false);
  const current = isNew ? undefined : all[0];

  /** The playlist that is shown is the first, so that a reload shows it again. */
  function show(playlist: Playlist): Playlist {
    playlists.update((saved) => [
      playlist,
      ...saved.filter(({ id, songs }) => id !== playlist.id && songs.length > 0),
    ]);
    setNew(false);
    return playlist;
  }

  const target = (name: string) =>
    current ?? show({ id: freshSeed().slice(0, 12), name: cleanText(name), clip: DEFAULT_CLIP, songs: [] });

  return (
    <Page title={t('Music bingo')} accent="bingo">
      {all.some(({ songs }) => songs.length > 0) && (
        <Select
          label={t('Playlist')}
          value={current}
          options={[
            ...all.map((playlist) => [playlist, nameOf(playlist)] as const),
            ...(all.length < MAX_PLAYLISTS ? [[undefined, t('New playlist')] as const] : []),
          ]}
          onChange={(chosen) => (chosen ? show(chosen) : setNew(true))}
        />
      )}
      <FilePicker playlist={target} mayAdd>
        <p>
          <b>{t('Drop songs or a folder here.')}</b>{' '}
          {t('Their titles go on the cards, and each draw plays a clip. The music never leaves this device.')}
        </p>
      </FilePicker>
      <TypedSongs playlist={target} />
      {current && current.songs.length > 0 && <PlaylistPanel key={current.id} playlist={current} />}
    </Page>
  );
}

function PlaylistPanel({ playlist }: { playlist: Playlist }) {
  const { id, name, songs, clip } = playlist;
  const missing = MIN_SONGS - songs.length;
  const go = useSingleFlight((open: typeof printCards) => open({ ...playlist, name: nameOf(playlist) }));

  async function remove() {
    const isSure = await askToConfirm({
      title: t('Delete this playlist?'),
      detail: t('Parlour’s copies of its songs are deleted. Your own files stay where they are.'),
      yes: t('Delete'),
      no: t('Cancel'),
    });
    if (!isSure) return;
    playlists.update((all) => all.filter((other) => other.id !== id));
    await deleteUnusedAudio(playlists.get());
  }

  return (
    <>
      <h2>{t('{count, plural, one {# song} other {# songs}}', { count: songs.length })}</h2>
      {missing > 0 && (
        <p class="note">
          {t('Add {missing, plural, one {# more song} other {# more songs}} to make cards.', { missing })}
        </p>
      )}
      <div class="row">
        <Button look="primary large" disabled={missing > 0} onClick={() => go(printCards)}>
          {t('Print cards')}
        </Button>
        <Button look="large" disabled={missing > 0} onClick={() => go(callSongs)}>
          {t('Call the songs')}
        </Button>
      </div>
      <TextField
        label={t('Name')}
        placeholder={t('Music bingo')}
        value={name}
        onChange={(typed) => changePlaylist(id, () => ({ name: typed }))}
      />
      {songs.some(({ file }) => file) && (
        <ClipFields clip={clip} onChange={(chosen) => changePlaylist(id, () => ({ clip: chosen }))} />
      )}
      <SongList playlist={playlist} />
      <div class="row">
        <Button onClick={remove}>{t('Delete the playlist')}</Button>
      </div>
    </>
  );
}
