import { ok } from '../../core/result.ts';
import { mergeBooks } from '../../play/classes/mark-book.ts';
import { type MarkBook, readClass } from '../../play/classes/school-class.ts';
import type { BackupPart } from '../storage/backup-part.ts';
import { changeBook, loadBook } from './class-store.ts';

/** Gives the number of classes that were added or changed. */
async function importClasses(imported: MarkBook) {
  if (imported.length === 0) return ok(0);
  let count = 0;
  const changed = await changeBook((book) => {
    const merged = mergeBooks(book, imported);
    count = merged.filter((schoolClass) => !book.includes(schoolClass)).length;
    return ok(merged);
  });
  return changed.ok ? ok(count) : changed;
}

export const classesPart: BackupPart = {
  name: 'classes',
  export: async () => (await loadBook()).book,
  prepareImport(data) {
    const read = (Array.isArray(data) ? data : [undefined]).map(readClass);
    const book = read.flatMap((result) => (result.ok ? result.value : []));
    return read.find((result) => !result.ok) ?? ok(() => importClasses(book));
  },
};
