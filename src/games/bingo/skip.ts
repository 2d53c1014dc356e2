import { type Ball, type Format, freeCellIndex, laneOf, laneRange } from './format.ts';
import type { Pattern } from './patterns.ts';
import type { Series } from './series.ts';

/** The columns (in 25-ball, the rows) that none of the patterns needs. A word can stand in any column. */
export function unusedLanes(format: Format, patterns: readonly Pattern[]): number[] {
  const { kind, columns } = format;
  const places = patterns
    .flatMap(({ shapes }) => shapes.flat())
    .filter((place) => place !== freeCellIndex(format));
  const used = new Set(places.map((place) => laneOf(format, Math.floor(place / columns), place % columns)));
  return Array.from({ length: kind === 'words' ? 0 : columns }, (_, lane) => lane).filter(
    (lane) => !used.has(lane),
  );
}

export function isSkipped(format: Format, skipped: readonly number[] | undefined, ball: Ball): boolean {
  const isIn = ({ first, last }: { first: number; last: number }) =>
    Number(ball) >= first && Number(ball) <= last;
  return !!skipped?.some((lane) => isIn(laneRange(format, lane)));
}

export function ballsToDraw(
  { format, entries }: Pick<Series, 'format' | 'entries'>,
  skipped: readonly number[] = [],
): Ball[] {
  const all = Array.from({ length: format.balls }, (_, index) => entries[index]?.word ?? index + 1);
  return all.filter((ball) => !isSkipped(format, skipped, ball));
}

/** How many balls are in the draw. Only formats whose columns are equally long can skip any. */
export function countToDraw({ balls, columns }: Format, skipped: readonly number[] = []): number {
  return balls - (balls / columns) * skipped.length;
}
