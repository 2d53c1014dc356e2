import { ok, type Result } from '../../../core/result.ts';
import { ballsOf } from '../../../games/bingo/card.ts';
import { checkCallable, type Format, laneOf, wordLayouts } from '../../../games/bingo/format.ts';
import type { Pattern } from '../../../games/bingo/patterns.ts';
import { checkCardCount, type Series } from '../../../games/bingo/series.ts';
import { countToDraw } from '../../../games/bingo/skip.ts';
import { type Chances, exactChances, type Lanes } from './exact.ts';
import { simulatedChances } from './simulate.ts';
import { termsOf } from './terms.ts';

/** How long a game runs until its first win. */
export interface Odds extends Chances {
  readonly meanCalls: number;
  readonly exact: boolean;
  /** How many games were simulated, or 0. */
  readonly games: number;
}

/** With this many possible cards, skipping repeats changes no digit that is shown. */
const MIN_INDEPENDENT_LAYOUTS = 1e10;

/** `skipped` are the columns that are left out of the draw, from `unusedLanes`. */
export function oddsOf(
  series: Series,
  pattern: Pattern,
  cards: number,
  skipped: readonly number[] = [],
): Result<Odds> {
  const { format } = series;
  const callable = checkCallable(format.balls);
  if (!callable.ok) return callable;
  const count = checkCardCount(series, cards);
  if (!count.ok) return count;

  const balls = ballsOf(format, series.card(1));
  const lanes = independentLanes(format, cards, skipped);
  const terms =
    lanes && termsOf(pattern.shapes.map((shape) => shape.filter((place) => balls[place] !== null)));
  const { byCall, tie, games } =
    lanes && terms
      ? { ...exactChances(lanes, terms, cards), games: 0 }
      : simulatedChances(series, pattern, cards, skipped);
  return ok({
    meanCalls: byCall.reduce((mean, chance) => mean + 1 - chance, 0),
    byCall: byCall.map(withoutRoundingError),
    tie: withoutRoundingError(tie),
    exact: games === 0,
    games,
  });
}

/** None where cards depend on each other: 90-ball strips share out the numbers, and small pools run short. */
function independentLanes(format: Format, cards: number, skipped: readonly number[]): Lanes | undefined {
  const { kind, balls, columns } = format;
  const onePool = { count: 1, ballsEach: countToDraw(format, skipped), of: () => 0 };
  if (cards === 1) return onePool;
  if (kind === 'words') return wordLayouts(format) >= MIN_INDEPENDENT_LAYOUTS ? onePool : undefined;
  if (kind === 30 || kind === 90) return undefined;
  const of = (place: number) => {
    const lane = laneOf(format, Math.floor(place / columns), place % columns);
    return lane - skipped.filter((other) => other < lane).length;
  };
  return { count: columns - skipped.length, ballsEach: balls / columns, of };
}

function withoutRoundingError(chance: number): number {
  return chance > 1 - 1e-10 ? 1 : Math.max(0, Number(chance.toFixed(13)));
}
