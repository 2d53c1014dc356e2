import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import type { Meta } from '../../core/session.ts';
import { quoted } from '../../core/text.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import type { OptionsOf } from '../../games/games.ts';
import { msg } from '../../i18n/messages.ts';
import { entryFromTuple } from '../../words/entry.ts';
import { dayNumber } from './calendar.ts';
import { dailyWord } from './words.ts';

// Players on different releases compare results, so nothing here or among the daily words may change.

export const DAILY_GAMES = ['hangman', 'bulls', 'ghosts'] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];

/** What `dealSession` takes. The options spell out every setting, so no front end's defaults apply. */
export interface DailyDeal<Id extends DailyGame = DailyGame> {
  readonly options: OptionsOf<Id>;
  readonly meta: Meta;
}

const OPTIONS: { readonly [Id in DailyGame]: (day: number) => Promise<Result<OptionsOf<Id>>> } = {
  async hangman(day) {
    const entry = await dailyWord(day).catch(() => undefined);
    if (!entry)
      return refuse(
        'pack-unavailable',
        msg('The daily words did not load. Check the connection and reload.'),
      );
    return ok({ ...entryFromTuple(entry), lives: 6 });
  },
  bulls: async () => ok({ length: 4, symbols: '0123456789', repeats: false }),
  ghosts: async () => ok({ size: 5, ghosts: 3 }),
};

export function noDaily(game: GameId): Refusal {
  return refuse('no-daily', msg('{game} has no daily puzzle.', { game: CATALOGUE[game].title() }));
}

export function hasDaily(game: string): game is DailyGame {
  return DAILY_GAMES.some((id) => id === game);
}

/** The puzzle that everyone plays on `date`, which is YYYY-MM-DD. */
export async function dailyDeal<Id extends DailyGame>(
  game: Id,
  date: string,
): Promise<Result<DailyDeal<Id>>> {
  const day = dayNumber(date);
  if (day === undefined)
    return refuse(
      'bad-option',
      msg('{given} is not a date. Write one like 2026-03-14.', { given: quoted(date) }),
    );
  const options = await OPTIONS[game](day);
  // i18n-ignore: a seed
  const meta = { seed: `daily ${game} ${date}`, round: 0, daily: date };
  return options.ok ? ok({ options: options.value, meta }) : options;
}
