import { ok, type Result } from '../../../core/result.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import { seriesFor } from '../../../games/bingo/puzzle.ts';
import type { SeriesOptions } from '../../../games/bingo/series.ts';
import { type Odds, oddsOf } from '../../../play/bingo/odds/odds.ts';
import { exposeWorker } from '../../workers/expose.ts';

export interface OddsRequest {
  readonly options: SeriesOptions;
  readonly prizes: readonly string[];
  readonly cards: number;
}

interface PrizeOdds {
  readonly pattern: string;
  readonly cards: number;
  readonly odds: Odds;
}

function oddsByPrize({ options, prizes, cards }: OddsRequest): Result<PrizeOdds>[] {
  const series = seriesFor(options);
  if (!series.ok) return [series];
  return [...new Set(prizes)].map((text) => {
    const pattern = readPattern(series.value.format, text);
    if (!pattern.ok) return pattern;
    const odds = oddsOf(series.value, pattern.value, cards);
    return odds.ok ? ok({ pattern: pattern.value.text, cards, odds: odds.value }) : odds;
  });
}

const api = { oddsByPrize };
export type OddsApi = typeof api;
exposeWorker(api);
