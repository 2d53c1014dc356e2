import type { DailyPuzzle } from '../../play/daily/puzzles.ts';
import { hashFor } from '../address.ts';

/** The address of a daily puzzle: today's, unless `date` is given. */
export function dailyHash({ game, variant }: DailyPuzzle, date?: string): string {
  return `${hashFor(game)}?daily${date ? `=${date}` : ''}${variant ? `&variant=${variant}` : ''}`;
}

/** The address of a puzzle's calendar, at `month`, which is YYYY-MM. */
export function calendarHash({ game, variant }: DailyPuzzle, month: string): string {
  return hashFor('daily', { game, ...(variant && { variant }), month });
}
