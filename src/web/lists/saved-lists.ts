// What the pages do to saved lists. A storage failure is shown as a notice.

import { ok, type Result, reasonOf } from '../../core/result.ts';
import { localize, t } from '../../i18n/messages.ts';
import { checkMediaCount } from '../../words/media-limits.ts';
import { createChangeCounter } from '../storage/change-counter.ts';
import { requestPersistence } from '../storage/persistence.tsx';
import { notify } from '../ui/notices.tsx';
import { newListId } from './list-id.ts';
import {
  areSameEntries,
  listSummaries,
  loadAllLists,
  loadList,
  removeList,
  type SavedList,
  saveList,
} from './list-store.ts';
import type { NamedList } from './named-list.ts';

/** Goes up whenever a page changes a list, in this tab or another. */
export const listsVersion = createChangeCounter('parlour-lists');

/** In order of name. One that cannot be read is reported, and left as it is. */
export async function allLists(): Promise<SavedList[]> {
  const { lists, unreadable } = await loadAllLists();
  for (const refusal of unreadable) {
    notify(
      t('{cause} It has been set aside, and your other lists were not touched.', {
        cause: reasonOf(refusal),
      }),
    );
  }
  return lists;
}

async function saveOrWarn(list: SavedList): Promise<SavedList> {
  const saved = await saveList(list);
  // The warning must outlast the move to the game's page.
  if (!saved.ok) notify(localize(saved), { lasting: true });
  else void requestPersistence();
  listsVersion.announce();
  return list;
}

/** Returns the id of the new list, or of an equal one, so that opening a link twice adds one list. */
export async function addList(list: NamedList): Promise<string> {
  const { name, lang, entries, legacyReadings } = list;
  for (const other of (await listSummaries()).lists) {
    if (other.name !== name || other.lang !== lang || other.size !== entries.length) continue;
    const equal = await loadList(other.id);
    if (!equal.ok || !areSameEntries(entries, equal.value.entries)) continue;
    if (legacyReadings) await saveOrWarn({ ...equal.value, legacyReadings });
    return other.id;
  }
  return (await saveOrWarn({ id: newListId(), ...list })).id;
}

export type ListChange = (list: SavedList) => Result<SavedList>;

/** Changes what is stored at this moment, so that another tab's change is not lost. */
export async function changeList(id: string, change: ListChange): Promise<Result<SavedList>> {
  const current = await loadList(id);
  const changed = current.ok ? change(current.value) : current;
  if (!changed.ok) return changed;
  const count = checkMediaCount(changed.value.entries);
  return count.ok ? ok(await saveOrWarn(changed.value)) : count;
}

export async function deleteList(id: string): Promise<void> {
  const removed = await removeList(id);
  if (!removed.ok) notify(localize(removed), { lasting: true });
  listsVersion.announce();
}
