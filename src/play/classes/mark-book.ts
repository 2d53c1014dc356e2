import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { validate } from '../../core/validate.ts';
import { msg } from '../../i18n/messages.ts';
import { dateSchema, titleSchema } from '../homework/assignment.ts';
import { encodeAssignment } from '../homework/assignment-code.ts';
import { absorbPupil, withoutSubmission, withSubmission } from './pupils.ts';
import { CLASS_FORMAT, classNameSchema, type MarkBook, type SchoolClass, type Task } from './school-class.ts';

export const NO_CLASS = refuse('no-class', msg('That class is not in the mark book on this device.'));
export const NO_TASK = refuse(
  'no-task',
  msg('That homework or room is not in the mark book on this device.'),
);

export function newClass(id: string, typedName: string): Result<SchoolClass> {
  const name = validate(classNameSchema, typedName, 'bad-name');
  return name.ok ? ok({ format: CLASS_FORMAT, id, name: name.value, pupils: [], tasks: [] }) : name;
}

/** Replaces the class that has this one's id, or adds it. */
export function withClass(book: MarkBook, schoolClass: SchoolClass): MarkBook {
  const index = book.findIndex(({ id }) => id === schoolClass.id);
  return index < 0 ? [...book, schoolClass] : book.with(index, schoolClass);
}

export function findTask(
  book: MarkBook,
  taskId: string,
): { schoolClass: SchoolClass; task: Task } | undefined {
  for (const schoolClass of book) {
    const task = schoolClass.tasks.find(({ id }) => id === taskId);
    if (task) return { schoolClass, task };
  }
  return undefined;
}

/** Whether any homework has its own copy of this word. */
export function isInHomework(book: MarkBook, word: string, lang: string): boolean {
  return book
    .flatMap(({ tasks }) => tasks)
    .some(
      (task) =>
        task.kind === 'homework' && task.lang === lang && task.entries.some((entry) => entry.word === word),
    );
}

export function withTask(schoolClass: SchoolClass, task: Task): SchoolClass {
  const { tasks } = schoolClass;
  const index = tasks.findIndex(({ id }) => id === task.id);
  const changed = index < 0 ? [...tasks, task] : tasks.with(index, task);
  return { ...schoolClass, tasks: changed.sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date)) };
}

export function deleteTask(schoolClass: SchoolClass, taskId: string): SchoolClass {
  return {
    ...schoolClass,
    tasks: schoolClass.tasks.filter(({ id }) => id !== taskId),
    pupils: schoolClass.pupils.map((pupil) => withoutSubmission(pupil, taskId)),
  };
}

const detailsSchema = v.object({ title: titleSchema, due: v.optional(dateSchema) });

/** Changes a task's title, and homework's due date. Results depend on neither, so links given out stay good. */
export function editTask(
  book: MarkBook,
  taskId: string,
  typed: v.InferInput<typeof detailsSchema>,
): Result<MarkBook> {
  const found = findTask(book, taskId);
  const details = validate(detailsSchema, typed, 'bad-option');
  if (!found) return NO_TASK;
  if (!details.ok) return details;
  const { title, due } = details.value;
  const saved = (task: Task) => ok(withClass(book, withTask(found.schoolClass, task)));
  if (found.task.kind === 'room') return saved({ ...found.task, title });
  const { due: _, ...rest } = found.task;
  const homework = { ...rest, title, ...(due && { due }) };
  const code = encodeAssignment(homework);
  return code.ok ? saved(homework) : code;
}

/** Moves a task and its results. A pupil who has no other result in the old class goes with them. */
export function moveTask(book: MarkBook, taskId: string, classId: string): Result<MarkBook> {
  const found = findTask(book, taskId);
  const target = book.find(({ id }) => id === classId);
  if (!found) return NO_TASK;
  if (!target) return NO_CLASS;
  const { schoolClass: source, task } = found;
  if (source === target) return ok(book);
  let filled = withTask(target, task);
  for (const { name, submissions } of source.pupils) {
    const submission = submissions[taskId];
    if (submission) filled = withSubmission(filled, name, taskId, submission);
  }
  const pupils = source.pupils.filter(({ submissions }) => Object.keys(submissions).join() !== taskId);
  return ok(withClass(withClass(book, filled), deleteTask({ ...source, pupils }, taskId)));
}

/** Adds a backup's classes, tasks, pupils and results. A class to which it adds nothing stays the same object. */
export function mergeBooks(local: MarkBook, imported: MarkBook): MarkBook {
  let book = local;
  for (const incoming of imported) {
    const known = book.find(({ id }) => id === incoming.id);
    // A task that has since been moved to another class stays there.
    const moved = incoming.tasks.filter(({ id }) => (findTask(book, id)?.schoolClass ?? known) !== known);
    const added = moved.reduce((rest, { id }) => deleteTask(rest, id), incoming);
    const tasks = added.tasks.filter(({ id }) => !findTask(book, id));
    const merged = known ? added.pupils.reduce(absorbPupil, tasks.reduce(withTask, known)) : added;
    if (JSON.stringify(merged) !== JSON.stringify(known)) book = withClass(book, merged);
  }
  return book;
}
