// A phone loads this with the first call, because nothing in it is needed to show the cards.
import type { Card } from '../../../games/bingo/card.ts';
import type { Ball } from '../../../games/bingo/format.ts';
import type { Shape } from '../../../games/bingo/patterns.ts';
import { type BingoView, currentPrize, latestWonPrize } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { describeClaim } from '../../../play/bingo/announcements.ts';
import { isWinning, judgeCard } from '../../../play/bingo/verdict.ts';
import { countedCalls, hallNotice } from '../../../rooms/modes/hall-player.ts';
import type { RoomState, SeatState } from '../../../rooms/protocol.ts';

export interface CardState {
  readonly standing?: 'won' | 'one-away';
  /** The calls to mark, in place of the player's own marks. */
  readonly marked?: readonly Ball[];
  readonly winning?: Shape;
}

/** How the phone draws a card that it marks itself, or that has won. */
export function cardState(
  view: BingoView,
  seat: SeatState<'bingo'>,
  card: Card,
  isAutoMarked: boolean,
): CardState {
  const hasWon = currentPrize(view).winners.some((win) => win.card === card.number);
  const marked = countedCalls(view, seat);
  if (!isAutoMarked && !hasWon) return {};
  // No calls count while their words are concealed, so the player's own marks stay.
  if (marked.length === 0) return hasWon ? { standing: 'won' } : {};
  const verdict = judgeCard(view, card, seat.late?.missedCalls);
  const { shape, missing } = verdict.check;
  if (isWinning(verdict)) return { standing: 'won', marked, winning: shape };
  const isOneAway = verdict.kind === 'incomplete' && missing.length === 1;
  return isOneAway ? { standing: 'one-away', marked } : { marked };
}

/** Whether one of these cards leads for the latest claimed prize, or has won it. */
export function holdsLatestWin(view: BingoView, cards: readonly Card[]): boolean {
  return !!latestWonPrize(view)?.winners.some(({ card }) => cards.some(({ number }) => number === card));
}

/** The line under a player's cards. With `isAutoMarked`, it also points out a card that can claim. */
export function hallStatus(
  room: RoomState<'bingo'>,
  seat: SeatState<'bingo'>,
  isAutoMarked: boolean,
): { text: string; isGood: boolean } {
  const view = room.view as BingoView;
  const isOver = room.phase === 'ended';
  const claimed = latestWonPrize(view);
  const isWinner = holdsLatestWin(view, seat.cards);
  const canClaim = (card: Card) =>
    ['wins', 'shares'].includes(judgeCard(view, card, seat.late?.missedCalls).kind);
  // The card may have been scrolled out of sight.
  const complete = isAutoMarked && !isOver && seat.cards.find(canClaim);
  if (complete)
    return { text: t('Card {card} is complete. Press Bingo!', { card: complete.number }), isGood: true };
  const lateNotice = hallNotice(room, { claim: null, late: seat.late });
  // There is space for three lines, and a latecomer has no use for news of a prize that is closed.
  if (lateNotice && (!claimed || (claimed.closed && !seat.claim))) return { text: lateNotice, isGood: false };
  const sentences = [
    claimed && describeClaim(claimed, room.hall?.holders),
    hallNotice(room, { claim: seat.claim, late: null }),
    isOver && t('The game is over.'),
  ];
  return { text: sentences.filter(Boolean).join(' '), isGood: isWinner };
}
