// The mark book is in IndexedDB, one record for each class: a year's marks would crowd localStorage.
import { createStore, entries, promisifyRequest } from 'idb-keyval';
import { freshSeed } from '../../core/random.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { msg, t } from '../../i18n/messages.ts';
import { newClass } from '../../play/classes/mark-book.ts';
import { type MarkBook, readClass, type SchoolClass } from '../../play/classes/school-class.ts';
import { createChangeCounter } from '../storage/change-counter.ts';
import { orFallback } from '../storage/or-fallback.ts';
import { requestPersistence } from '../storage/persistence.tsx';

const NOT_SAVED = refuse(
  'not-saved',
  msg('This browser’s storage is full or blocked, so the mark book was not changed.'),
);

const database = createStore('parlour-classes', 'classes');

/** Goes up whenever the mark book changes, in this tab or another. */
export const bookVersion = createChangeCounter('parlour-classes');

export interface LoadedBook {
  readonly book: MarkBook;
  /** Classes that cannot be read. They stay as they are until the teacher deletes them. */
  readonly unreadable: readonly (Refusal & { id: string })[];
}

export async function loadBook(): Promise<LoadedBook> {
  const records = await orFallback(() => entries<string, unknown>(database), []);
  const read = records.map(([id, record]) => ({ id, ...readClass(record) }));
  const book = read.flatMap((result) => (result.ok ? result.value : []));
  book.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return { book, unreadable: read.flatMap((result) => (result.ok ? [] : result)) };
}

async function write<T>(action: (store: IDBObjectStore) => Promise<Result<T>>): Promise<Result<T>> {
  try {
    const result = await database('readwrite', async (store) => {
      const [outcome] = await Promise.all([action(store), promisifyRequest(store.transaction)]);
      return outcome;
    });
    bookVersion.announce();
    return result;
  } catch (error) {
    console.error(error);
    return NOT_SAVED;
  }
}

/** Changes the book as it is stored now, in one transaction, so that another tab's change is not lost. */
export async function changeBook(change: (book: MarkBook) => Result<MarkBook>): Promise<Result<MarkBook>> {
  const changed = await write(async (store) => {
    const [ids, records] = await Promise.all([
      promisifyRequest(store.getAllKeys()),
      promisifyRequest(store.getAll()),
    ]);
    const before = records.map(readClass).flatMap((read) => (read.ok ? read.value : []));
    const after = change(before);
    if (!after.ok) return after;
    for (const { id } of before) if (!after.value.some((other) => other.id === id)) store.delete(id);
    for (const schoolClass of after.value.filter((other) => !before.includes(other))) {
      // A record that cannot be read is never overwritten.
      const isTaken = ids.includes(schoolClass.id) && !before.some(({ id }) => id === schoolClass.id);
      const id = isTaken ? freshId() : schoolClass.id;
      store.put({ ...schoolClass, id }, id);
    }
    return after;
  });
  if (changed.ok) void requestPersistence();
  return changed;
}

export function deleteClass(id: string): Promise<Result<unknown>> {
  return write(async (store) => ok(store.delete(id)));
}

const freshId = () => freshSeed().slice(0, 10);

/** A class that is not yet in the book. */
export function blankClass(name = t('My class')): Result<SchoolClass> {
  return newClass(freshId(), name);
}
