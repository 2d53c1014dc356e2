import type { Deduction } from './deduction.ts';

/** `out`: crossed out. `in`: a symbol is confirmed, or a tile is flagged. By symbol, or by the name of a tile. */
export type PencilMarks = Readonly<Record<string, 'out' | 'in'>>;

function isMarked({ ruledOut, confirmed }: Deduction, marks: PencilMarks): boolean {
  return (
    ruledOut.length + confirmed.length > 0 &&
    ruledOut.every((name) => marks[name] === 'out') &&
    confirmed.every((name) => marks[name] === 'in')
  );
}

/**
 * The index of the step to show after step `shown`: the next one that the pencil marks do not already hold.
 * After the last step it starts again.
 */
export function nextDeduction(deductions: readonly Deduction[], marks: PencilMarks, shown = -1): number {
  const open = deductions.flatMap((deduction, index) => (isMarked(deduction, marks) ? [] : index));
  return open.find((index) => index > shown) ?? open[0] ?? deductions.length - 1;
}
