import type { Refusal } from '../../core/result.ts';
import type { Card } from '../../games/bingo/card.ts';
import { findCard, typedCardNumber } from '../../games/bingo/find-card.ts';
import type { SessionOf } from '../../games/games.ts';
import { puzzleOf } from './replay.ts';
import { matchingSeries } from './switch-series.ts';

/** How the caller can bring a refused card into play: by the move `:players N`, or by `Evening.useSeries`. */
export type Remedy = { readonly players: number } | { readonly series: string };

export type CardLookup =
  | { readonly ok: true; readonly value: Card; readonly isNewSeries?: true }
  | (Refusal & { readonly remedy?: Remedy });

/** Finds a card by number or ID. For one that is not in play, it gives the remedy if there is one. */
export function lookUpCard(session: SessionOf<'bingo'>, typed: string, maySwitchSeries: boolean): CardLookup {
  const card = findCard((number) => session.hand(number), typed);
  if (card.ok || card.code !== 'not-in-play') return card;
  const series = matchingSeries(session, puzzleOf(session).series);
  const inSeries = findCard(
    (number) =>
      series.ok && number >= 1 && number <= series.value.limit ? series.value.card(number) : undefined,
    typed,
  );
  if (inSeries.ok) return { ...card, remedy: { players: inSeries.value.number } };
  const isId = typedCardNumber(typed) === undefined;
  return maySwitchSeries && isId && matchingSeries(session, typed).ok
    ? { ...card, remedy: { series: typed } }
    : card;
}
