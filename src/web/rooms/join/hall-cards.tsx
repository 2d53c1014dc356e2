import type { Ball } from '../../../games/bingo/format.ts';
import { type BingoView, currentPrize } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { isWinning, judgeCard } from '../../../play/bingo/verdict.ts';
import { countedCalls } from '../../../rooms/modes/hall-player.ts';
import { BingoCard, cardCaption } from '../../boards/bingo/card.tsx';
import { CardSpread } from '../../boards/bingo/card-spread.tsx';
import { savedSeats, updateSeat } from './saved-seats.ts';
import type { SeatProps } from './seat-props.ts';

export function HallCards({ player, isAutoMarked }: SeatProps<'bingo'> & { isAutoMarked: boolean }) {
  const { room, seat, token, cards } = player;
  const view = player.view as BingoView;
  const { format } = view;
  const counted = countedCalls(view, seat);
  const readMarks = () => {
    const marks = savedSeats.get().find((saved) => saved.token === token)?.marks;
    return marks?.round === room.round ? marks.cards : {};
  };
  function toggle(card: number, ball: Ball) {
    const before = readMarks()[card] ?? [];
    const after = before.includes(ball) ? before.filter((other) => other !== ball) : [...before, ball];
    updateSeat(token, { marks: { round: room.round, cards: { ...readMarks(), [card]: after } } });
  }

  if (cards.length === 0) return <p class="room-notice">{t('Every card of this game is taken.')}</p>;
  const marks = readMarks();
  return (
    <CardSpread hasPictures={!!cards[0]?.pictures} format={format} count={cards.length}>
      {cards.map((card) => {
        const hasWon = currentPrize(view).winners.some((win) => win.card === card.number);
        // No calls count while their words are concealed.
        const verdict =
          (isAutoMarked || hasWon) && counted.length > 0
            ? judgeCard(view, card, seat.late?.missedCalls)
            : undefined;
        const isComplete = verdict && isWinning(verdict);
        const isOneAway = verdict?.kind === 'incomplete' && verdict.check.missing.length === 1;
        return (
          <BingoCard
            key={card.number}
            {...{ format, card }}
            show={view.show}
            caption={cardCaption(
              card.number,
              hasWon || isComplete ? 'won' : isOneAway ? 'one-away' : undefined,
            )}
            marked={new Set(verdict || isAutoMarked ? counted : marks[card.number])}
            winning={isComplete ? verdict.check.shape : undefined}
            ringed={isAutoMarked ? [counted.at(-1)] : []}
            onToggle={isAutoMarked ? undefined : (ball) => toggle(card.number, ball)}
          />
        );
      })}
    </CardSpread>
  );
}
