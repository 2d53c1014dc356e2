import * as v from 'valibot';
import { msg } from '../../i18n/messages.ts';
import type { MarkBook, SchoolClass } from '../../play/classes/school-class.ts';
import { DEFAULT_SETTINGS, settingsSchema } from '../../play/homework/assignment.ts';
import { stored } from '../storage/stored.ts';

const schema = v.object({ settings: settingsSchema, classId: v.optional(v.string()) });

/** What the teacher chose for the last homework, which the next one starts from. */
export const lastSettings = stored<v.InferOutput<typeof schema>>({
  name: 'homework-form',
  title: msg('Homework settings'),
  format: 1,
  schema,
  fallback: { settings: DEFAULT_SETTINGS },
});

/** The class with this id, or else the one used last, or else any. */
export function defaultClass(book: MarkBook, classId?: string | null): SchoolClass | undefined {
  const withId = (wanted: unknown) => book.find(({ id }) => id === wanted);
  return withId(classId) ?? withId(lastSettings.get().classId) ?? book[0];
}
