import { LOCALE_NAMES, type Locale } from '../../i18n/supported-locales.ts';
import type { GameResult } from '../statistics/results.ts';
import { summarise } from '../statistics/summary.ts';
import { variantTitle } from '../variant-title.ts';
import { type LocalTime, localDate } from './calendar.ts';
import { DAILY_GAMES, type DailyGame, dailyLanguage } from './daily.ts';
import { DAILY_LANGUAGES } from './words.ts';

export interface DailyPuzzle {
  readonly game: DailyGame;
  readonly variant?: 'logic' | undefined;
  /** The language of Hangman's word. The interface's by default. */
  readonly lang?: string | undefined;
}

/** Each day's puzzles, in the order in which they are offered. */
export const DAILY_PUZZLES: readonly DailyPuzzle[] = [
  ...DAILY_GAMES.map((game) => ({ game })),
  { game: 'bulls', variant: 'logic' },
  { game: 'ghosts', variant: 'logic' },
];

/** `DAILY_PUZZLES`, and Hangman in each other language that is among `languages`. */
export function dailyPuzzlesWith(languages: readonly string[]): DailyPuzzle[] {
  const others = DAILY_LANGUAGES.filter((lang) => lang !== dailyLanguage() && languages.includes(lang));
  return [...DAILY_PUZZLES, ...others.map((lang) => ({ game: 'hangman' as const, lang }))];
}

/** The language of the puzzle's word. A puzzle with no word counts as English, as its results do. */
export function wordLanguage({ game, lang = dailyLanguage() }: DailyPuzzle): string {
  return game === 'hangman' ? lang : 'en';
}

/** It names the word's language unless that is `assumed`. */
export function dailyTitle(puzzle: DailyPuzzle, assumed = dailyLanguage()): string {
  const title = variantTitle(puzzle.game, puzzle.variant);
  const lang = wordLanguage(puzzle);
  return puzzle.game === 'hangman' && lang !== assumed
    ? `${title} · ${LOCALE_NAMES[lang as Locale] ?? lang}`
    : title;
}

/** Whether a result, or another puzzle, is of this puzzle's game and variant, in any language. */
export function isOfPuzzle(puzzle: DailyPuzzle, other: Pick<GameResult, 'game' | 'variant'>): boolean {
  return other.game === puzzle.game && other.variant === puzzle.variant;
}

/** How the puzzle of `date` ended, on the day or later. Undefined if it has not been finished. */
export function dailyStatus(
  results: readonly GameResult[],
  puzzle: DailyPuzzle,
  date: string,
): GameResult['status'] | undefined {
  const lang = wordLanguage(puzzle);
  return results.find(
    (result) =>
      (result.daily ?? result.late) === date && isOfPuzzle(puzzle, result) && (result.lang ?? 'en') === lang,
  )?.status;
}

export interface DailyFinish {
  /** Days in a row on which this puzzle was won, in any language. */
  readonly streak: number;
  /** One of today's puzzles that is not finished. After an earlier day's puzzle, the same kind comes first. */
  readonly next: DailyPuzzle | undefined;
  /** Until local midnight, when the next day's puzzles open. */
  readonly secondsLeft: number;
}

// Browsers and Node both have it, but this layer is compiled with the types of neither.
declare function structuredClone<T>(value: T): T;

/** The caller's `Date`. This layer reads no clock of its own. */
interface Instant extends LocalTime {
  getTime(): number;
  setHours(...parts: number[]): number;
}

/** What to show once the puzzle of `date` is over. */
export function dailyFinish(
  results: readonly GameResult[],
  puzzle: DailyPuzzle,
  now: Instant,
  date = localDate(now),
): DailyFinish {
  const today = localDate(now);
  const place = DAILY_PUZZLES.findIndex((other) => isOfPuzzle(puzzle, other));
  const others = [...DAILY_PUZZLES.slice(place + 1), ...DAILY_PUZZLES.slice(0, place)];
  // By the calendar, because a day on which the clocks change does not have 24 hours.
  const midnight = structuredClone(now).setHours(24, 0, 0, 0);
  return {
    streak: summarise(results, puzzle.game, today, puzzle.variant).dailyStreak.current,
    next: (date === today ? others : [puzzle, ...others]).find(
      (other) => !dailyStatus(results, other, today),
    ),
    secondsLeft: Math.ceil((midnight - now.getTime()) / 1000),
  };
}

/** As a clock shows it: 9:05:00. */
export function formatCountdown(seconds: number): string {
  const padded = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${padded(seconds / 60)}:${padded(seconds)}`;
}
