import * as v from 'valibot';
import { msg } from '../../i18n/messages.ts';
import { dayNumber } from '../../play/daily/calendar.ts';
import { type Assignment, assignmentSchema, dateSchema } from '../../play/homework/assignment.ts';
import { progressSchema } from '../../play/homework/progress-schema.ts';
import { removeText, storedNames } from '../storage/browser-store.ts';
import { type Stored, stored } from '../storage/stored.ts';

const NAME_PREFIX = 'homework.';
const MAX_FINISHED_AGE_DAYS = 90;

const savedHomeworkSchema = v.object({
  assignment: assignmentSchema,
  openedOn: dateSchema,
  /** Everyone who has started it on this device. */
  pupils: v.array(progressSchema),
});

export type SavedHomework = v.InferOutput<typeof savedHomeworkSchema>;
export type HomeworkStore = Stored<SavedHomework | undefined>;

// Where storage is blocked, a store holds its value in memory, so there must be only one for each id.
const stores = new Map<string, HomeworkStore>();

export function homeworkStore(id: string): HomeworkStore {
  const store =
    stores.get(id) ??
    stored<SavedHomework | undefined>({
      name: NAME_PREFIX + id,
      title: msg('Homework'),
      format: 1,
      schema: savedHomeworkSchema,
      fallback: undefined,
    });
  stores.set(id, store);
  return store;
}

/** The latest first. */
export function allHomework(): SavedHomework[] {
  return storedNames(NAME_PREFIX)
    .map((name) => name.slice(NAME_PREFIX.length))
    .flatMap((id) => (id.includes('.') ? [] : (homeworkStore(id).get() ?? [])))
    .sort((a, b) => Number(a.openedOn < b.openedOn) - Number(a.openedOn > b.openedOn));
}

export function isFinished({ pupils }: SavedHomework): boolean {
  return pupils.length > 0 && pupils.every(({ finishedOn }) => finishedOn);
}

export function deleteHomework(id: string): void {
  removeText(NAME_PREFIX + id);
  stores.delete(id);
}

/** Saves homework that has been opened. A class's tablet would fill up in a year, so old finished work goes. */
export function saveOpened(assignment: Assignment, today: string): void {
  homeworkStore(assignment.id).update((saved) => ({
    // A teacher can correct the title and the due date. The words and rules of work that has begun stay.
    assignment: saved?.pupils.length
      ? { ...saved.assignment, title: assignment.title, due: assignment.due }
      : assignment,
    pupils: saved?.pupils ?? [],
    openedOn: today,
  }));
  for (const saved of allHomework()) {
    const age = (dayNumber(today) ?? 0) - (dayNumber(saved.openedOn) ?? 0);
    if (isFinished(saved) && age > MAX_FINISHED_AGE_DAYS) deleteHomework(saved.assignment.id);
  }
}
