// The user's lists are in IndexedDB, because one list may be larger than all of localStorage.
// Workers import this file, so it must not touch the page.

import { createStore, del, entries, get, keys, set } from 'idb-keyval';
import * as v from 'valibot';
import { type Outcome, ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { isNewer, tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import { type Entry, isSameEntry } from '../../words/entry.ts';
import { entriesSchema } from '../../words/entry-schema.ts';
import { orFallback } from '../storage/or-fallback.ts';
import type { NamedList } from './named-list.ts';

const LIST_FORMAT = 1;

const labelFields = { id: v.string(), name: v.string(), lang: v.string() };
const listSchema = v.object({
  ...labelFields,
  entries: entriesSchema,
  legacyReadings: v.optional(v.array(entriesSchema)),
});
// Validating every word of every list would block a page that only names them.
const summarySchema = v.pipe(
  v.object({ ...labelFields, entries: v.custom<unknown[]>(Array.isArray) }),
  v.transform(({ entries, ...labels }) => ({ ...labels, size: entries.length })),
);

export interface SavedList extends NamedList {
  readonly id: string;
}

const store = createStore('parlour-lists', 'lists');
/** Lists that the browser would not store. They can be played until the page closes. */
const unsaved = new Map<string, SavedList>();

function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown): Result<T> {
  if (isNewer(input, 'format', LIST_FORMAT)) {
    return tooNew(msg('One of your lists was made by a newer Parlour.'));
  }
  const list = v.safeParse(schema, input, { abortEarly: true });
  return list.success ? ok(list.output) : refuse('damaged', msg('One of your lists is damaged.'));
}

export function readSavedList(input: unknown): Result<SavedList> {
  return parse(listSchema, input);
}

/** In order of name, with the reason for each list that cannot be read. */
async function loadAll<T extends { name: string }>(schema: v.GenericSchema<unknown, T>) {
  const lists: T[] = [];
  const unreadable: (Refusal & { id: string })[] = [];
  const stored = await orFallback(() => entries<string, unknown>(store), []);
  for (const [id, value] of new Map([...stored, ...unsaved])) {
    const list = parse(schema, value);
    if (list.ok) lists.push(list.value);
    else unreadable.push({ ...list, id });
  }
  lists.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return { lists, unreadable };
}

export function loadAllLists() {
  return loadAll(listSchema);
}

export function listSummaries() {
  return loadAll(summarySchema);
}

/** Every list as it is stored, readable or not. Rejects if the store is blocked. */
export async function rawLists(): Promise<unknown[]> {
  return [...(await entries(store)), ...unsaved];
}

/** Includes the ids of lists that cannot be read. */
export async function listIds(): Promise<string[]> {
  return [...(await orFallback(() => keys<string>(store), [])), ...unsaved.keys()];
}

export function areSameEntries(known: readonly Entry[], others: unknown): boolean {
  return (
    Array.isArray(others) &&
    others.length === known.length &&
    known.every((entry, index) => isSameEntry(entry, others[index]))
  );
}

/** A game loads its list for each word, to see any edit. An unchanged list is not validated or filtered again. */
let lastLoaded: SavedList['entries'] = [];

export async function loadList(id: string): Promise<Result<SavedList>> {
  const value = unsaved.get(id) ?? (await orFallback(() => get<{ entries?: unknown }>(id, store), undefined));
  if (!value) return refuse('no-list', msg('That list is not on this device. Choose other words.'));
  const isUnchanged = areSameEntries(lastLoaded, value.entries);
  const list = readSavedList(isUnchanged ? { ...value, entries: lastLoaded } : value);
  if (list.ok) lastLoaded = list.value.entries;
  return list;
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

export async function saveList(list: SavedList): Promise<Outcome> {
  const write = () => set(list.id, { format: LIST_FORMAT, ...list }, store).then(() => true);
  if (await orFallback(write, false)) {
    unsaved.delete(list.id);
    return { ok: true };
  }
  unsaved.set(list.id, list);
  return refuse(
    'not-saved',
    msg("This browser's storage is full or blocked. You can play the list now, but it will not be saved."),
  );
}

export async function removeList(id: string): Promise<Outcome> {
  const wasUnsaved = unsaved.delete(id);
  const isDeleted = await orFallback(() => del(id, store).then(() => true), false);
  return isDeleted || wasUnsaved
    ? { ok: true }
    : refuse('not-deleted', msg("This browser's storage is blocked, so the list was not deleted."));
}
