// What the mark book's pages do. Each change is applied to the class as it is stored at that moment.
import { ok, type Result } from '../../core/result.ts';
import { localize, t } from '../../i18n/messages.ts';
import { NO_CLASS, withClass } from '../../play/classes/mark-book.ts';
import type { SchoolClass } from '../../play/classes/school-class.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { notify } from '../ui/notices.tsx';
import { changeBook } from './class-store.ts';

export function changeClass(id: string, change: (latest: SchoolClass) => Result<SchoolClass>) {
  return changeBook((book) => {
    const latest = book.find((other) => other.id === id);
    const changed = latest ? change(latest) : NO_CLASS;
    return changed.ok ? ok(withClass(book, changed.value)) : changed;
  });
}

/** The reason for a refusal, as text to show. */
export function problemOf(result: Result<unknown>): string | undefined {
  return result.ok ? undefined : localize(result);
}

/** Asks, deletes, and reports a failure. True once it is deleted. */
export async function confirmPermanentDelete(
  name: string,
  detail: string,
  action: () => Promise<Result<unknown>>,
) {
  const title = t('Delete “{title}”?', { title: name });
  const question = {
    title,
    detail: `${detail} ${t('This cannot be undone.')}`,
    yes: t('Delete'),
    no: t('Cancel'),
  };
  if (!(await askToConfirm(question))) return false;
  const problem = problemOf(await action());
  if (problem) notify(problem);
  return !problem;
}
