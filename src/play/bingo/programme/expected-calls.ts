import { ok, type Result } from '../../../core/result.ts';
import { type Pattern, readPattern } from '../../../games/bingo/patterns.ts';
import { unusedLanes } from '../../../games/bingo/skip.ts';
import { oddsOf } from '../odds/odds.ts';
import { openGame } from './editing.ts';
import type { PlannedGame } from './programme.ts';

export type TimedGame = Pick<PlannedGame, 'series' | 'words' | 'skipUnused'> & {
  readonly patterns: readonly string[];
};

/** Most games of an evening are alike, and a simulation is slow. */
const meanCalls = new Map<string, number>();

/** How many calls a game takes on average: as many as its slowest prize. */
export function expectedCalls(game: TimedGame, cards: number): Result<number> {
  const series = openGame(game);
  const { format, limit } = series;
  const patterns: Pattern[] = [];
  for (const text of game.patterns) {
    const pattern = readPattern(format, text);
    if (!pattern.ok) return pattern;
    patterns.push(pattern.value);
  }
  const [count, skipped] = [Math.min(cards, limit), game.skipUnused ? unusedLanes(format, patterns) : []];
  // A full house holds every other pattern, so it is always the slowest.
  const fullHouse = patterns.find(({ text }) => text === 'full');
  let calls = 0;
  for (const pattern of fullHouse ? [fullHouse] : patterns) {
    const key = JSON.stringify([format, pattern.text, count, skipped]);
    if (!meanCalls.has(key)) {
      const odds = oddsOf(series, pattern, count, skipped);
      if (!odds.ok) return odds;
      meanCalls.set(key, odds.value.meanCalls);
    }
    calls = Math.max(calls, meanCalls.get(key) ?? 0);
  }
  return ok(calls);
}
