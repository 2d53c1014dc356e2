import { ok } from '../../../core/result.ts';
import { matchesCard } from '../../../games/bingo/series.ts';
import { currentLocale } from '../../../i18n/locale.ts';
import { hashFor } from '../../address.ts';
import { addList, changeList } from '../../lists/saved-lists.ts';
import { askToReplaceEvening } from '../caller/clear-evening.ts';
import { currentEvening } from '../caller/evening-store.ts';
import { changeSetup } from '../caller/setup-form.ts';
import { NEW_CARDS } from '../cards/card-choice.ts';
import { changeForm } from '../cards/print-form.ts';
import { printedSeries } from '../cards/printed.ts';
import { findPlaylist, type Playlist } from './playlist.ts';
import { changePlaylist } from './playlist-store.ts';
import { entriesOf } from './songs.ts';

/** Cards, books and programmes are made from word lists, so the titles are saved as one. Gives its id. */
async function saveTitles({ id, name, songs, list }: Playlist): Promise<string> {
  const entries = entriesOf(songs);
  const updated = list ? await changeList(list, (saved) => ok({ ...saved, name, entries })) : undefined;
  if (updated?.ok) return updated.value.id;
  const added = await addList({ name, lang: currentLocale(), entries });
  changePlaylist(id, () => ({ list: added }));
  return added;
}

export async function printCards(playlist: Playlist): Promise<void> {
  const list = await saveTitles(playlist);
  changeForm({ title: playlist.name, callerSheet: true });
  location.hash = hashFor('cards', { list });
}

/**
 * Opens the caller on the cards that were last printed from the playlist, if there are any.
 * If the open evening is on those cards, it goes on.
 */
export async function callSongs(playlist: Playlist): Promise<void> {
  const list = await saveTitles(playlist);
  const printed = printedSeries
    .get()
    .find(
      ({ id, source }) =>
        (source && 'list' in source && source.list === list) || matchesCard(id, entriesOf(playlist.songs)),
    );
  const openWords = currentEvening.get()?.puzzle.words ?? [];
  // For printed cards, the caller's page compares the series and asks.
  if (!printed && !findPlaylist([playlist], openWords) && !(await askToReplaceEvening())) return;
  changeSetup({ byClue: false });
  if (!printed) changeSetup({ choice: { ...NEW_CARDS, kind: 'words', words: { list } }, prizes: undefined });
  location.hash = printed ? hashFor('caller', { cards: printed.id }) : hashFor('caller');
}
