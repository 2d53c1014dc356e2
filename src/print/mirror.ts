import { isRtlInterface } from './direction.ts';
import type { Box, Mark, Point } from './drawing.ts';

const OPPOSITE = { start: 'end', middle: 'middle', end: 'start' } as const;

/** Gives a function that moves a mark to the other side of `area` if the interface runs right to left. */
export function mirrorWithin(
  area: Box,
): <Placed extends Mark | { readonly box: Box }>(mark: Placed) => Placed {
  if (!isRtlInterface()) return (mark) => mark;
  const reflect = (x: number) => 2 * area.x + area.width - x;
  return (mark) => {
    const placed: Mark | { readonly box: Box } = mark;
    if ('points' in placed) return { ...mark, points: placed.points.map(([x, y]): Point => [reflect(x), y]) };
    const box = { ...placed.box, x: reflect(placed.box.x + placed.box.width) };
    return 'align' in placed ? { ...mark, box, align: OPPOSITE[placed.align] } : { ...mark, box };
  };
}
