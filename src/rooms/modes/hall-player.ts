import type { Ball } from '../../games/bingo/format.ts';
import { patternTitle } from '../../games/bingo/patterns.ts';
import { type BingoView, latestWonPrize } from '../../games/bingo/view.ts';
import { t } from '../../i18n/messages.ts';
import type { RoomState, SeatState } from '../protocol.ts';

// What every front end shows a player in a hall.

/** The balls that mark this player's cards. There are none while the view holds clues in place of words. */
export function countedCalls(
  { called, clues }: BingoView,
  { late }: Pick<SeatState, 'late'>,
): readonly Ball[] {
  const isConcealed = clues?.every((clue, index) => clue === called[index]);
  return isConcealed ? [] : called.slice(late?.missedCalls ?? 0);
}

/** Why a good claim did not win, or else what a latecomer plays for. */
export function hallNotice(
  { view, phase }: Pick<RoomState<'bingo'>, 'view' | 'phase'>,
  { claim, late }: Pick<SeatState, 'claim' | 'late'>,
): string | undefined {
  if (!view) return undefined;
  const latest = latestWonPrize(view);
  const winner = claim && view.prizes[claim.prize] === latest ? latest?.winners[0] : undefined;
  if (claim && winner && winner.call < claim.call) {
    return t(
      'Your card {card} was complete on call {call}, but card {winner} was complete earlier, on call {earlier}.',
      { card: claim.card, call: claim.call, winner: winner.card, earlier: winner.call },
    );
  }
  if (!late || phase === 'ended') return undefined;
  const prize = late.prize === null ? undefined : view.prizes[late.prize];
  return prize
    ? t('You joined during the game, so calls count for you from call {call}. You play for {pattern}.', {
        call: late.missedCalls + 1,
        pattern: patternTitle(prize.pattern),
      })
    : t('You joined too late to win this game. You play from the next one.');
}
