import type { PencilMarks } from '../../coach/logic/next-deduction.ts';

/** A press takes a mark from none to crossed out, to confirmed, and back to none. */
export function cycleMark(marks: PencilMarks, name: string): PencilMarks {
  const { [name]: mark, ...others } = marks;
  return mark === 'in' ? others : { ...others, [name]: mark ? 'in' : 'out' };
}
