import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { issueText, singleLine } from '../../core/validate.ts';
import { isNewer, tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import { entrySchema, langSchema } from '../../words/entry-schema.ts';
import { assignmentSchema, dateSchema, titleSchema } from '../homework/assignment.ts';
import type { PackedMark } from './marks.ts';

export const CLASS_FORMAT = 1;

export const classNameSchema = v.pipe(
  singleLine(msg('The name'), 60),
  v.nonEmpty(issueText(msg('Give the class a name.'))),
);

const taskSchema = v.variant('kind', [
  v.object({ kind: v.literal('homework'), date: dateSchema, ...assignmentSchema.entries }),
  v.object({
    kind: v.literal('room'),
    id: v.pipe(v.string(), v.startsWith('room-')),
    date: dateSchema,
    title: titleSchema,
    lang: langSchema,
    entries: v.array(entrySchema),
    /** Every seat that has been added. One whose marks have since been deleted is not added again. */
    seats: v.array(v.number()),
  }),
]);

const isMark = (mark: unknown) => mark === null || (Number.isInteger(mark) && Number(mark) >= 0);

const submissionSchema = v.object({
  /** The day on which it was finished. */
  date: v.string(),
  /** One for each of the task's entries. A schema for each would be slow over a year's marks. */
  marks: v.custom<PackedMark[]>((input) => Array.isArray(input) && input.every(isMark)),
  /** Homework: the result's check, by which a repeat is known. */
  check: v.optional(v.string()),
  /** A room: the pupil's seat in it. */
  seat: v.optional(v.number()),
});

const pupilSchema = v.object({
  name: v.string(),
  /** Other spellings, under which results are also this pupil's. */
  aliases: v.array(v.string()),
  /** By task id. All that is known of a pupil is in this one object, so deleting it leaves nothing. */
  submissions: v.record(v.string(), submissionSchema),
});

const classSchema = v.object({
  format: v.literal(CLASS_FORMAT),
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: classNameSchema,
  pupils: v.array(pupilSchema),
  /** Oldest first. */
  tasks: v.array(taskSchema),
});

/** A piece of homework or a room: one sheet of the mark book. */
export type Task = v.InferOutput<typeof taskSchema>;
export type Submission = v.InferOutput<typeof submissionSchema>;
export type Pupil = v.InferOutput<typeof pupilSchema>;
export type SchoolClass = v.InferOutput<typeof classSchema>;

/** A change gives a new book, which shares every class that it did not touch. */
export type MarkBook = readonly SchoolClass[];

export function readClass(input: unknown): Result<SchoolClass> {
  if (isNewer(input, 'format', CLASS_FORMAT))
    return tooNew(msg('One of your classes was saved by a newer Parlour.'));
  const parsed = v.safeParse(classSchema, input, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse('damaged', msg('One of your classes is damaged.'));
}
