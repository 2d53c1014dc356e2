import { ok, type Result } from '../../core/result.ts';
import type { OptionsOf } from '../../games/games.ts';
import { dayNumber } from './calendar.ts';
import { type DailyDeal, notADate } from './daily.ts';

// Players on different releases compare results, so nothing here or in the generator may change.

type LogicGame = 'bulls' | 'ghosts';

const digits = { symbols: '0123456789', repeats: false };

/** From Monday to Sunday. */
const WEEK: { readonly [Id in LogicGame]: readonly OptionsOf<Id>[] } = {
  bulls: [
    { ...digits, difficulty: 'easy', length: 3 },
    { ...digits, difficulty: 'easy', length: 4 },
    { ...digits, difficulty: 'medium', length: 3 },
    { ...digits, difficulty: 'medium', length: 4 },
    { ...digits, difficulty: 'hard', length: 3 },
    { ...digits, difficulty: 'hard', length: 4 },
    { ...digits, difficulty: 'hard', length: 5 },
  ],
  ghosts: [
    { difficulty: 'easy', size: 5, ghosts: 3 },
    { difficulty: 'easy', size: 6, ghosts: 4 },
    { difficulty: 'medium', size: 5, ghosts: 3 },
    { difficulty: 'medium', size: 6, ghosts: 4 },
    { difficulty: 'hard', size: 5, ghosts: 3 },
    { difficulty: 'hard', size: 6, ghosts: 4 },
    { difficulty: 'hard', size: 7, ghosts: 5 },
  ],
};

/** The logic puzzle that everyone plays on `date`, which is YYYY-MM-DD. Deal it from the game with its variants. */
export function dailyLogicDeal<Id extends LogicGame>(game: Id, date: string): Result<DailyDeal<Id>> {
  const day = dayNumber(date);
  if (day === undefined) return notADate(date);
  // Day 0 was a Monday.
  const options = { ...WEEK[game][day % 7], variant: 'logic' } as OptionsOf<Id>;
  // i18n-ignore: a seed
  return ok({ options, meta: { seed: `daily logic ${game} ${date}`, round: 0, daily: date } });
}
