import { localize, msg, t } from '../../i18n/messages.ts';
import { dayNumber } from '../daily/calendar.ts';
import { type GameResult, mergeResults } from './results.ts';

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** One bar of the chart. */
export interface ParCount {
  /** In English, for programs. Show `parBarLabel`. */
  readonly label: string;
  readonly count: number;
}

/** Games with a hint count only in `assisted` and in the daily streak. */
export interface Summary {
  readonly played: number;
  readonly won: number;
  /** Wins in a row. */
  readonly streak: Streak;
  /** Days in a row on which the daily puzzle was won, in any language. Today's is not missed until tomorrow. */
  readonly dailyStreak: Streak;
  /** Wins that have a par, best first, and then the losses. Always the same bars. */
  readonly againstPar: readonly ParCount[];
  readonly assisted: { readonly played: number; readonly won: number };
}

const BARS = [
  msg('2+ under', {}, 'par'),
  msg('1 under', {}, 'par'),
  msg('Par'),
  msg('1 over', {}, 'par'),
  msg('2 over', {}, 'par'),
  msg('3+ over', {}, 'par'),
  msg('Lost'),
];
const PAR_BAR = 2;
const LOST_BAR = BARS.length - 1;

/** The label of bar number `index` of `againstPar`, in the interface's language. */
export function parBarLabel(index: number): string {
  const label = BARS[index];
  return label ? localize(label) : '';
}

export function describeAgainstPar(score: number, par: number): string {
  const difference = Math.abs(score - par);
  if (difference === 0) return t('Level with par');
  return score < par
    ? t('{difference, number} under par', { difference })
    : t('{difference, number} over par', { difference });
}

/** `today` is the local date, as YYYY-MM-DD. Without `variant`, only the plain game counts. */
export function summarise(
  results: readonly GameResult[],
  game: string,
  today: string,
  variant?: string,
): Summary {
  const all = mergeResults(results.filter((result) => result.game === game && result.variant === variant));
  const unaided = all.filter(({ assisted }) => !assisted);
  const bars = unaided.map(barOf);
  return {
    ...tally(unaided),
    streak: winStreak(unaided),
    dailyStreak: dailyStreak(all, dayNumber(today) ?? 0),
    againstPar: BARS.map(({ message: label }, index) => ({
      label,
      count: bars.filter((bar) => bar === index).length,
    })),
    assisted: tally(all.filter(({ assisted }) => assisted)),
  };
}

function tally(results: readonly GameResult[]): { played: number; won: number } {
  return { played: results.length, won: results.filter(({ status }) => status === 'won').length };
}

function barOf({ status, score, par }: GameResult): number | undefined {
  if (status === 'lost') return LOST_BAR;
  return par === undefined ? undefined : Math.max(0, Math.min(PAR_BAR + score - par, LOST_BAR - 1));
}

function winStreak(results: readonly GameResult[]): Streak {
  let current = 0;
  let best = 0;
  for (const { status } of results) {
    current = status === 'won' ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

function dailyStreak(results: readonly GameResult[], today: number): Streak {
  const daysOf = (wanted: GameResult['status']) =>
    results.flatMap(({ status, daily }) => (status === wanted && daily ? (dayNumber(daily) ?? []) : []));
  const runEndingOn = new Map<number, number>();
  let best = 0;
  for (const day of daysOf('won').sort((a, b) => a - b)) {
    const run = (runEndingOn.get(day - 1) ?? 0) + 1;
    runEndingOn.set(day, run);
    best = Math.max(best, run);
  }
  const stillOpen = daysOf('lost').includes(today) ? undefined : runEndingOn.get(today - 1);
  return { current: runEndingOn.get(today) ?? stillOpen ?? 0, best };
}
