// The user's lists live in IndexedDB, because one list may be larger than all of localStorage.

import { createStore, del, entries, get, keys, set } from 'idb-keyval';
import * as v from 'valibot';
import { freshSeed } from '../../core/random.ts';
import { type Outcome, ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { isNewer, tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import { isSameEntry } from '../../words/entry.ts';
import { entriesSchema } from '../../words/entry-schema.ts';
import { notify } from '../ui/notices.tsx';
import type { NamedList } from './named-list.ts';

const LIST_FORMAT = 1;

const labelFields = { id: v.string(), name: v.string(), lang: v.string() };
const listSchema = v.object({ ...labelFields, entries: entriesSchema });
// Checking every word of every list would hold up a page that only names them.
const summarySchema = v.pipe(
  v.object({ ...labelFields, entries: v.custom<unknown[]>(Array.isArray) }),
  v.transform(({ entries, ...labels }) => ({ ...labels, size: entries.length })),
);

export interface SavedList extends NamedList {
  readonly id: string;
}

export type ListSummary = v.InferOutput<typeof summarySchema>;

const store = createStore('parlour-lists', 'lists');
/** Lists that the browser would not store, so that they can still be played until the page closes. */
const unsaved = new Map<string, SavedList>();

function read<T>(schema: v.GenericSchema<unknown, T>, input: unknown): Result<T> {
  if (isNewer(input, 'format', LIST_FORMAT))
    return tooNew(msg('One of your lists was made by a newer Parlour.'));
  const list = v.safeParse(schema, input, { abortEarly: true });
  return list.success ? ok(list.output) : refuse('damaged', 'One of your lists is damaged.');
}

export function readSavedList(input: unknown): Result<SavedList> {
  return read(listSchema, input);
}

async function readAll<T extends { name: string }>(schema: v.GenericSchema<unknown, T>) {
  const lists: T[] = [];
  const unreadable: (Refusal & { id: string })[] = [];
  for (const [id, value] of new Map([
    ...(await attempt(() => entries<string, unknown>(store), [])),
    ...unsaved,
  ])) {
    const list = read(schema, value);
    if (list.ok) lists.push(list.value);
    else unreadable.push({ ...list, id });
  }
  return {
    lists: lists.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    unreadable,
  };
}

/** In order of name. One that cannot be read is reported, and left as it is. */
export async function allLists(): Promise<SavedList[]> {
  const { lists, unreadable } = await readAll(listSchema);
  for (const { message } of unreadable) {
    notify(`${message} It has been set aside, and your other lists were not touched.`);
  }
  return lists;
}

/** The lists' names and sizes in order of name, and why any others cannot be read. */
export function listSummaries() {
  return readAll(summarySchema);
}

/** Those of lists that cannot be read too. */
export async function listIds(): Promise<string[]> {
  return [...(await attempt(() => keys<string>(store), [])), ...unsaved.keys()];
}

/** A game reads its list for each word, to see any edit. Unchanged, it need not be checked and sifted again. */
let lastLoaded: SavedList['entries'] = [];

export async function loadList(id: string): Promise<Result<SavedList>> {
  const value = unsaved.get(id) ?? (await attempt(() => get<{ entries?: unknown }>(id, store), undefined));
  if (!value) return refuse('no-list', 'That list is not on this device. Choose other words.');
  const list = readSavedList(areSame(lastLoaded, value.entries) ? { ...value, entries: lastLoaded } : value);
  if (list.ok) lastLoaded = list.value.entries;
  return list;
}

function areSame(entries: SavedList['entries'], others: unknown): boolean {
  return (
    Array.isArray(others) &&
    others.length === entries.length &&
    entries.every((entry, index) => isSameEntry(entry, others[index]))
  );
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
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

async function saveOrWarn(list: SavedList): Promise<SavedList> {
  const saved = await saveList(list);
  if (!saved.ok) notify(saved.message);
  return list;
}

/** Gives the id of a new list, or of the one that is the same already, so that a link opened twice adds one. */
export async function keepList({ name, lang, entries }: NamedList): Promise<string> {
  for (const other of (await listSummaries()).lists) {
    if (other.name !== name || other.lang !== lang || other.size !== entries.length) continue;
    const twin = await loadList(other.id);
    if (twin.ok && areSame(entries, twin.value.entries)) return other.id;
  }
  return (await saveOrWarn({ id: freshSeed().slice(0, 12), name, lang, entries })).id;
}

/** Changes what is stored at this moment, so that another tab's change is not lost. */
export async function changeList(
  id: string,
  change: (list: SavedList) => Result<SavedList>,
): Promise<Result<SavedList>> {
  const current = await loadList(id);
  const changed = current.ok ? change(current.value) : current;
  return changed.ok ? ok(await saveOrWarn(changed.value)) : changed;
}

export async function deleteList(id: string): Promise<void> {
  const wasUnsaved = unsaved.delete(id);
  const deleted = await attempt(() => del(id, store).then(() => true), false);
  if (!deleted && !wasUnsaved) notify("This browser's storage is blocked, so the list was not deleted.");
}

/** A blocked store may throw at once, or reject later. */
async function attempt<T>(action: () => Promise<T>, otherwise: T): Promise<T> {
  try {
    return await action();
  } catch {
    return otherwise;
  }
}
