import { type DailyPuzzle, wordLanguage } from '../../play/daily/puzzles.ts';
import { hashFor } from '../address.ts';

/** The address of a daily puzzle: today's, unless `date` is given. With a date, it is the same puzzle for everyone. */
export function dailyHash(puzzle: DailyPuzzle, date?: string): string {
  const { game, variant } = puzzle;
  const lang = wordLanguage(puzzle);
  const namesLanguage = date ? lang !== 'en' : puzzle.lang !== undefined;
  return `${hashFor(game)}?daily${date ? `=${date}` : ''}${variant ? `&variant=${variant}` : ''}${namesLanguage ? `&lang=${lang}` : ''}`;
}

/** The address of a puzzle's calendar, at `month`, which is YYYY-MM. */
export function calendarHash(puzzle: DailyPuzzle, month: string): string {
  const { game, variant } = puzzle;
  const lang = wordLanguage(puzzle);
  const isUsual = lang === wordLanguage({ game });
  return hashFor('daily', { game, ...(variant && { variant }), ...(!isUsual && { lang }), month });
}
