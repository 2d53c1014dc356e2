import { ok, type Result } from '../../../core/result.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import { seriesFor } from '../../../games/bingo/puzzle.ts';
import type { SeriesOptions } from '../../../games/bingo/series.ts';
import { type Odds, oddsOf } from '../../../play/bingo/odds/odds.ts';

export interface OddsQuestion {
  readonly options: SeriesOptions;
  readonly prizes: readonly string[];
  readonly cards: number;
}

export type OddsAnswer = Result<{ title: string; odds: Odds }>;

function answer({ options, cards }: OddsQuestion, prize: string): OddsAnswer {
  const series = seriesFor(options);
  if (!series.ok) return series;
  const pattern = readPattern(series.value.format, prize);
  if (!pattern.ok) return pattern;
  const odds = oddsOf(series.value, pattern.value, cards);
  return odds.ok ? ok({ title: pattern.value.title, odds: odds.value }) : odds;
}

addEventListener('message', ({ data }: MessageEvent<OddsQuestion>) => {
  postMessage(data.prizes.map((prize) => answer(data, prize)));
});
