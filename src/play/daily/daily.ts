import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import type { Meta, Session } from '../../core/session.ts';
import { quoted } from '../../core/text.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import type { OptionsOf } from '../../games/games.ts';
import { currentLocale } from '../../i18n/locale.ts';
import { anyOf, msg } from '../../i18n/messages.ts';
import { entryFromTuple } from '../../words/entry.ts';
import { dayNumber } from './calendar.ts';
import { DAILY_LANGUAGES, dailyWord } from './words.ts';

// Players on different releases compare results, so nothing here or among the daily words may change.

export const DAILY_GAMES = ['hangman', 'bulls', 'ghosts'] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];

/** What `dealSession` takes. The options spell out every setting, so no front end's defaults apply. */
export interface DailyDeal<Id extends DailyGame = DailyGame> {
  readonly options: OptionsOf<Id>;
  readonly meta: Meta;
}

const OPTIONS: { readonly [Id in DailyGame]: (day: number, lang: string) => Promise<Result<OptionsOf<Id>>> } =
  {
    async hangman(day, lang) {
      if (!DAILY_LANGUAGES.includes(lang)) {
        return refuse(
          'no-daily',
          msg('There is no daily word in the language {lang}. Choose {languages}.', {
            lang: quoted(lang),
            languages: anyOf(DAILY_LANGUAGES),
          }),
        );
      }
      const entry = await dailyWord(day, lang).catch(() => undefined);
      if (!entry)
        return refuse(
          'pack-unavailable',
          msg('The daily words did not load. Check the connection and reload.'),
        );
      return ok({ ...entryFromTuple(entry), lives: 6, ...(lang !== 'en' && { lang }) });
    },
    bulls: async () => ok({ length: 4, symbols: '0123456789', repeats: false }),
    ghosts: async () => ok({ size: 5, ghosts: 3 }),
  };

export function noDaily(game: GameId): Refusal {
  return refuse('no-daily', msg('{game} has no daily puzzle.', { game: CATALOGUE[game].title() }));
}

export function notADate(given: string): Refusal {
  return refuse(
    'bad-option',
    msg('{given} is not a date. Write one like 2026-03-14.', { given: quoted(given) }),
  );
}

export function hasDaily(game: string): game is DailyGame {
  return DAILY_GAMES.some((id) => id === game);
}

/** The language of the daily word that is offered: the interface's if it has daily words, or else English. */
export function dailyLanguage(): string {
  return DAILY_LANGUAGES.includes(currentLocale()) ? currentLocale() : 'en';
}

/** The language of a daily puzzle's word. Undefined for English, and where there is no word. */
export function languageOfDaily(session: Session): string | undefined {
  return session.meta.daily && (session.record().puzzle as { lang?: string }).lang;
}

/** Tells a game's saved daily puzzles apart: the date, followed by `.es` for a Spanish word. */
export function dailyKey(session: Session): string | undefined {
  const [date, lang] = [session.meta.daily, languageOfDaily(session)];
  return lang ? `${date}.${lang}` : date;
}

/** The puzzle that everyone plays on `date`, which is YYYY-MM-DD. Only Hangman's depends on `lang`. */
export async function dailyDeal<Id extends DailyGame>(
  game: Id,
  date: string,
  lang = 'en',
): Promise<Result<DailyDeal<Id>>> {
  const day = dayNumber(date);
  if (day === undefined) return notADate(date);
  const options = await OPTIONS[game](day, lang);
  // i18n-ignore: a seed
  const meta = { seed: `daily ${game} ${date}`, round: 0, daily: date };
  return options.ok ? ok({ options: options.value, meta }) : options;
}
