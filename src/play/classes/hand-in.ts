import { type Refusal, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { type FoundResult, type HomeworkResult, markResult } from '../homework/result.ts';
import { findTask, withClass } from './mark-book.ts';
import { packMark } from './marks.ts';
import { findPupil, withSubmission } from './pupils.ts';
import type { MarkBook, SchoolClass } from './school-class.ts';

const NOT_SET_HERE = refuse(
  'other-assignment',
  msg('It is for homework that is not in the mark book on this device.'),
);
const OTHER_TASK = refuse(
  'other-assignment',
  msg('It is for other homework. Add it on the mark book’s first page.'),
);

/**
 * What became of one result. A `repeat` is a copy of one that is in the book. A `second` is a different
 * result under a name that has handed in already, and is not counted.
 */
export type Receipt = { readonly line: number } & (
  | ({ readonly kind: 'refused'; readonly refusal: Refusal; readonly name?: string } & Pick<
      FoundResult,
      'before'
    >)
  | {
      readonly kind: 'added' | 'repeat' | 'second';
      readonly name: string;
      readonly taskId: string;
      readonly result: HomeworkResult;
    }
);

export interface HandInOptions {
  /** Refuses results for any other homework. */
  readonly taskId?: string | undefined;
  /** Saves a second result under a numbered name, for two pupils who have the same one. */
  readonly isNamesake?: boolean;
}

function freeName(schoolClass: SchoolClass, name: string, taskId: string): string {
  let free = name;
  for (let number = 2; findPupil(schoolClass, free)?.submissions[taskId]; number++)
    free = `${name} (${number})`;
  return free;
}

function handInOne(
  book: MarkBook,
  { line, before, result: read }: FoundResult,
  options: HandInOptions,
): [MarkBook, Receipt] {
  if (!read.ok) return [book, { line, kind: 'refused', refusal: read, ...(before && { before }) }];
  const result = read.value;
  const { assignmentId: taskId, date, check } = result;
  const refused = (refusal: Refusal): [MarkBook, Receipt] => [
    book,
    { line, kind: 'refused', refusal, name: result.name },
  ];
  const found = findTask(book, taskId);
  if (found?.task.kind !== 'homework') return refused(NOT_SET_HERE);
  if ((options.taskId ?? taskId) !== taskId) return refused(OTHER_TASK);
  const { schoolClass, task } = found;
  const marks = markResult(task, result);
  if (!marks.ok) return refused(marks);

  const holder = schoolClass.pupils.find(({ submissions }) => submissions[taskId]?.check === check);
  if (holder) return [book, { line, kind: 'repeat', name: holder.name, taskId, result }];
  const typed = options.isNamesake ? freeName(schoolClass, result.name, taskId) : result.name;
  const pupil = findPupil(schoolClass, typed);
  const name = pupil?.name ?? typed;
  if (pupil?.submissions[taskId]) return [book, { line, kind: 'second', name, taskId, result }];
  const changed = withSubmission(schoolClass, name, taskId, {
    date,
    marks: marks.value.map(packMark),
    check,
  });
  return [withClass(book, changed), { line, kind: 'added', name, taskId, result }];
}

/** Marks each result by replay, and adds it to its homework. A refused result changes nothing. */
export function handIn(book: MarkBook, results: readonly FoundResult[], options: HandInOptions = {}) {
  let changed = book;
  const receipts = results.map((result) => {
    const [next, receipt] = handInOne(changed, result, options);
    changed = next;
    return receipt;
  });
  return { book: changed, receipts };
}
