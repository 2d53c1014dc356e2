import { ok, type Result } from '../../../core/result.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import { seriesFor } from '../../../games/bingo/puzzle.ts';
import type { SeriesOptions } from '../../../games/bingo/series.ts';
import { unusedLanes } from '../../../games/bingo/skip.ts';
import { type Odds, oddsOf } from '../../../play/bingo/odds/odds.ts';
import { exposeWorker } from '../../workers/expose.ts';

export interface OddsRequest {
  readonly options: SeriesOptions;
  readonly prizes: readonly string[];
  readonly cards: number;
  readonly skipUnused?: boolean | undefined;
}

interface PrizeOdds {
  readonly pattern: string;
  readonly cards: number;
  readonly odds: Odds;
}

function oddsByPrize({ options, prizes, cards, skipUnused }: OddsRequest): Result<PrizeOdds>[] {
  const series = seriesFor(options);
  if (!series.ok) return [series];
  const { format } = series.value;
  const patterns = [...new Set(prizes)].map((text) => readPattern(format, text));
  const valid = patterns.flatMap((pattern) => (pattern.ok ? pattern.value : []));
  const skipped = skipUnused ? unusedLanes(format, valid) : [];
  return patterns.map((pattern) => {
    if (!pattern.ok) return pattern;
    const odds = oddsOf(series.value, pattern.value, cards, skipped);
    return odds.ok ? ok({ pattern: pattern.value.text, cards, odds: odds.value }) : odds;
  });
}

const api = { oddsByPrize };
export type OddsApi = typeof api;
exposeWorker(api);
