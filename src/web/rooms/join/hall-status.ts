import type { Card } from '../../../games/bingo/card.ts';
import { type BingoView, latestWonPrize } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { describeClaim } from '../../../play/bingo/announcements.ts';
import { judgeCard } from '../../../play/bingo/verdict.ts';
import { hallNotice } from '../../../rooms/modes/hall-player.ts';
import type { RoomState, SeatState } from '../../../rooms/protocol.ts';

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
