/** `out`: crossed out. `in`: a symbol is confirmed, or a tile is flagged. */
export type PencilMark = 'out' | 'in';

/** By symbol, or by the name of a tile. */
export type PencilMarks = Readonly<Record<string, PencilMark>>;

/** A press takes a mark from none to crossed out, to confirmed, and back to none. */
export function cycleMark(marks: PencilMarks, name: string): PencilMarks {
  const { [name]: mark, ...others } = marks;
  return mark === 'in' ? others : { ...others, [name]: mark ? 'in' : 'out' };
}
