// The user's lists live in IndexedDB, because one list may be larger than all of localStorage.
import { createStore, del, entries, get, set } from 'idb-keyval';
import * as v from 'valibot';
import { isNewer, tooNew } from '../../core/record.ts';
import { type Outcome, ok, type Result, refuse } from '../../core/result.ts';
import { entriesSchema } from '../../games/word-options.ts';
import { notify } from '../ui/notices.tsx';

const LIST_FORMAT = 1;

const listSchema = v.object({ id: v.string(), name: v.string(), lang: v.string(), entries: entriesSchema });
export type SavedList = v.InferOutput<typeof listSchema>;

const store = createStore('parlour-lists', 'lists');
/** Lists that the browser would not store, so that they can still be played until the page closes. */
const unsaved = new Map<string, SavedList>();

export function readSavedList(input: unknown): Result<SavedList> {
  if (isNewer(input, 'format', LIST_FORMAT)) return tooNew('One of your lists');
  const list = v.safeParse(listSchema, input);
  return list.success ? ok(list.output) : refuse('damaged', 'One of your lists is damaged.');
}

/** In order of name. One that cannot be read is reported, and left as it is. */
export async function allLists(): Promise<SavedList[]> {
  const lists = new Map<string, SavedList>();
  for (const [, value] of await attempt(() => entries(store), [])) {
    const list = readSavedList(value);
    if (list.ok) lists.set(list.value.id, list.value);
    else notify(`${list.message} It has been set aside, and your other lists were not touched.`);
  }
  return [...new Map([...lists, ...unsaved]).values()].sort((a, b) => a.name.localeCompare(b.name));
}

export async function loadList(id: string): Promise<Result<SavedList>> {
  const value = unsaved.get(id) ?? (await attempt(() => get<unknown>(id, store), undefined));
  return value
    ? readSavedList(value)
    : refuse('no-list', 'That list is not on this device. Choose other words.');
}

export async function saveList(list: SavedList): Promise<Outcome> {
  const write = () => set(list.id, { format: LIST_FORMAT, ...list }, store).then(() => true);
  if (await attempt(write, false)) {
    unsaved.delete(list.id);
    return { ok: true };
  }
  unsaved.set(list.id, list);
  return refuse(
    'not-saved',
    "This browser's storage is full or blocked. You can play the list now, but it will not be kept.",
  );
}

export async function deleteList(id: string): Promise<void> {
  unsaved.delete(id);
  await attempt(() => del(id, store), undefined);
}

/** A blocked store may throw at once, or reject later. */
async function attempt<T>(action: () => Promise<T>, otherwise: T): Promise<T> {
  try {
    return await action();
  } catch {
    return otherwise;
  }
}
