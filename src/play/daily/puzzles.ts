import type { GameResult } from '../statistics/results.ts';
import { summarise } from '../statistics/summary.ts';
import { variantTitle } from '../variant-title.ts';
import { type LocalTime, localDate } from './calendar.ts';
import { DAILY_GAMES, type DailyGame } from './daily.ts';

export interface DailyPuzzle {
  readonly game: DailyGame;
  readonly variant?: 'logic' | undefined;
}

/** Each day's puzzles, in the order in which they are offered. */
export const DAILY_PUZZLES: readonly DailyPuzzle[] = [
  ...DAILY_GAMES.map((game) => ({ game })),
  { game: 'bulls', variant: 'logic' },
  { game: 'ghosts', variant: 'logic' },
];

export function dailyTitle({ game, variant }: DailyPuzzle): string {
  return variantTitle(game, variant);
}

/** Whether a result, or another puzzle, is of this puzzle's game and variant. */
export function isOfPuzzle(puzzle: DailyPuzzle, other: Pick<GameResult, 'game' | 'variant'>): boolean {
  return other.game === puzzle.game && other.variant === puzzle.variant;
}

/** How the puzzle of `date` ended, on the day or later. Undefined if it has not been finished. */
export function dailyStatus(
  results: readonly GameResult[],
  puzzle: DailyPuzzle,
  date: string,
): GameResult['status'] | undefined {
  return results.find((result) => (result.daily ?? result.late) === date && isOfPuzzle(puzzle, result))
    ?.status;
}

export interface DailyFinish {
  /** Days in a row on which this puzzle was won. */
  readonly streak: number;
  /** Another of today's puzzles that is not finished. */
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

/** What to show once a daily puzzle is over. */
export function dailyFinish(results: readonly GameResult[], puzzle: DailyPuzzle, now: Instant): DailyFinish {
  const today = localDate(now);
  const place = DAILY_PUZZLES.findIndex((other) => isOfPuzzle(puzzle, other));
  const others = [...DAILY_PUZZLES.slice(place + 1), ...DAILY_PUZZLES.slice(0, place)];
  // By the calendar, because a day on which the clocks change does not have 24 hours.
  const midnight = structuredClone(now).setHours(24, 0, 0, 0);
  return {
    streak: summarise(results, puzzle.game, today, puzzle.variant).dailyStreak.current,
    next: others.find((other) => !dailyStatus(results, other, today)),
    secondsLeft: Math.ceil((midnight - now.getTime()) / 1000),
  };
}

/** As a clock shows it: 9:05:00. */
export function formatCountdown(seconds: number): string {
  const padded = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${padded(seconds / 60)}:${padded(seconds)}`;
}
