import { useState } from 'preact/hooks';
import { ok, type Result } from '../../../core/result.ts';
import { localize, type Message, t } from '../../../i18n/messages.ts';
import { listSummaries, loadList } from '../../lists/list-store.ts';
import { Button } from '../../ui/button.tsx';
import { Form, Labelled, Problem, Select, Toggle } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/loaded.tsx';
import '../caller/fields.css';
import { MAX_SONGS, type Playlist, type Song } from './playlist.ts';
import { changePlaylist, latestOf } from './playlist-store.ts';
import { cleanText, readSongs, withSongs } from './songs.ts';

/** Songs without files, for a host who plays them on another player. */
export function TypedSongs({ playlist }: { playlist: (name: string) => Playlist }) {
  const [text, setText] = useState('');
  const [isArtistFirst, setArtistFirst] = useState(false);
  const [problem, setProblem] = useState<Message>();
  const lists = useLoaded(listSummaries).value?.lists.filter(({ size }) => size <= MAX_SONGS) ?? [];

  function add(found: Result<Song[]>, name = '') {
    if (!found.ok) return setProblem(found);
    const target = latestOf(playlist(name));
    const songs = withSongs(target.songs, found.value);
    setProblem(songs.ok ? undefined : songs);
    if (!songs.ok) return;
    changePlaylist(target.id, () => ({ songs: songs.value }));
    setText('');
  }

  async function addList(id: string) {
    const list = await loadList(id);
    if (!list.ok) return setProblem(list);
    const songs = list.value.entries.map(({ word, clue }) => ({ title: word, artist: cleanText(clue) }));
    add(ok(songs), list.value.name);
  }

  return (
    <details class="panel folded">
      <summary>{t('No files? Paste a playlist')}</summary>
      <Form onSubmit={() => add(readSongs(text, isArtistFirst))}>
        <Labelled
          label={t('A song on each line')}
          note={t('Put a dash between the title and the artist. You play these songs on your own player.')}
        >
          {(control) => (
            <textarea
              {...control}
              rows={6}
              dir="auto"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          )}
        </Labelled>
        <Toggle label={t('The artist comes first')} value={isArtistFirst} onChange={setArtistFirst} />
        <Problem message={problem && localize(problem)} />
        <div class="row">
          <Button>{t('Add the songs')}</Button>
        </div>
        {lists.length > 0 && (
          <Select
            label={t('Or add the titles in a word list')}
            value=""
            options={[['', t('Choose a list')], ...lists.map(({ id, name }) => [id, name] as const)]}
            onChange={(id) => id && addList(id)}
          />
        )}
      </Form>
    </details>
  );
}
