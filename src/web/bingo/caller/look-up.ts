import { type Result, refuse } from '../../../core/result.ts';
import type { Card } from '../../../games/bingo/card.ts';
import { findCard, typedCardNumber } from '../../../games/bingo/find-card.ts';
import { formatName } from '../../../games/bingo/format.ts';
import { openSeries } from '../../../games/bingo/series.ts';
import { assumeCards, currentEvening, type Evening, mayAssumeCards, puzzleOf } from './evening.ts';

/** Finds a card in play. Where the host named no cards, an ID of the right kind makes its series known. */
export function lookUpCard(evening: Evening, typed: string): Result<Card> {
  const isNumber = typedCardNumber(typed) !== undefined;
  if (isNumber && evening.cards === 'unknown') {
    return refuse('no-series', 'Give the whole ID, from the foot of the card. After that, numbers will do.');
  }
  if (!isNumber && typed.trim() !== '' && mayAssumeCards(evening)) {
    const { format } = evening.session.view;
    const series = openSeries({ series: typed, words: puzzleOf(evening).words }, 0);
    if (!series.ok && ['bad-card-id', 'too-new', 'different-list'].includes(series.code)) return series;
    const isAlike = series.ok && JSON.stringify(series.value.format) === JSON.stringify(format);
    if (!isAlike)
      return refuse('not-in-play', `That card is not one of the ${formatName(format)} cards in play.`);
    assumeCards(evening, series.value.card(1).id ?? '');
  }
  return findCard((number) => currentEvening.get()?.session.hand(number), typed);
}
