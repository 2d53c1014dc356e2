import type { Card } from '../../../games/bingo/card.ts';
import type { Ball } from '../../../games/bingo/format.ts';
import type { BingoView } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { BingoCard, cardCaption } from '../../boards/bingo/card.tsx';
import { CardSpread } from '../../boards/bingo/card-spread.tsx';
import type { CardState } from './hall-status.ts';
import { savedSeats, updateSeat } from './saved-seats.ts';
import type { SeatProps } from './seat-props.ts';

interface HallCardsProps extends SeatProps<'bingo'> {
  readonly isAutoMarked: boolean;
  readonly stateOf: (card: Card) => CardState | undefined;
}

export function HallCards({ player, isAutoMarked, stateOf }: HallCardsProps) {
  const { room, token, cards } = player;
  const view = player.view as BingoView;
  const { format } = view;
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
        const { standing, marked, winning } = stateOf(card) ?? {};
        return (
          <BingoCard
            key={card.number}
            {...{ format, card, winning }}
            show={view.show}
            caption={cardCaption(card.number, standing)}
            marked={new Set(isAutoMarked ? marked : (marked ?? marks[card.number]))}
            ringed={isAutoMarked ? [marked?.at(-1)] : []}
            onToggle={isAutoMarked ? undefined : (ball) => toggle(card.number, ball)}
          />
        );
      })}
    </CardSpread>
  );
}
