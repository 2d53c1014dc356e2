import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { createCardChecker } from '../../../games/bingo/check.ts';
import type { Ball } from '../../../games/bingo/format.ts';
import { currentPattern } from '../../../games/bingo/view.ts';
import { msg, t } from '../../../i18n/messages.ts';
import { type Marks, moveAfterTaps, validMarks } from '../../../play/bingo/tapping.ts';
import { sound } from '../../play/sounds.ts';
import { stored } from '../../storage/stored.ts';
import { useValue } from '../../ui/subscriptions.ts';
import type { BoardProps } from '../game-ui.ts';
import { BingoCard, cardCaption } from './card.tsx';
import { CardSpread, MAX_CARDS_SHOWN } from './card-spread.tsx';

const MAX_SAVED_GAMES = 10;

/** The marks of recent games, latest first. A game is known by the ID of its first card. */
const savedMarks = stored<{ id: string; marks: Marks }[]>({
  name: 'bingo-marks',
  title: msg('Marks on bingo cards'),
  format: 1,
  schema: v.array(
    v.object({ id: v.string(), marks: v.record(v.string(), v.array(v.union([v.number(), v.string()]))) }),
  ),
  fallback: [],
});

/** Cards that the player marks. A tap on something that has not been called marks nothing. */
export default function TappedCards({ view, status, hand, play, locked }: BoardProps<'bingo'>) {
  const { format, called, clues } = view;
  const length = Math.min(view.players ?? 1, MAX_CARDS_SHOWN);
  const cards = Array.from({ length }, (_, index) => hand(index + 1) ?? []).flat();
  const id = cards[0]?.id ?? '';
  const marks = useValue(savedMarks).find((game) => game.id === id)?.marks ?? {};
  const [missed, setMissed] = useState<{ card: number; ball: Ball; calls: number }>();
  const save = (next: Marks) =>
    savedMarks.update((games) =>
      [{ id, marks: next }, ...games.filter((game) => game.id !== id)].slice(0, MAX_SAVED_GAMES),
    );

  // The same puzzle may be played again from its start.
  useEffect(() => {
    if (called.length === 0 && Object.keys(marks).length > 0) save({});
  }, [called.length]);
  const move = locked ? undefined : moveAfterTaps(view, cards, marks);
  useEffect(() => void (move && play(move)), [move, view.prize]);

  function tap(card: number, ball: Ball) {
    const isCalled = called.includes(ball);
    setMissed(isCalled ? undefined : { card, ball, calls: called.length });
    sound(isCalled ? 'good' : 'bad');
    if (isCalled) save({ ...marks, [card]: [...new Set([...(marks[card] ?? []), ball])] });
  }

  const isOver = status !== 'playing';
  const wrong = missed?.calls === called.length ? missed : undefined;
  const check = createCardChecker(format, currentPattern(view), called);
  function hint() {
    if (view.byPicture)
      return wrong
        ? t('No picture so far shows “{word}”.', { word: wrong.ball })
        : t('If it is on your card, tap it.');
    if (wrong)
      return clues
        ? t('No clue so far means “{word}”.', { word: wrong.ball })
        : t('{ball} has not been called.', { ball: wrong.ball });
    return clues ? t('If the answer is on your card, tap it.') : t('If the call is on your card, tap it.');
  }
  return (
    <div class="tapped-cards">
      <CardSpread format={format} count={cards.length} hasPictures={!!cards[0]?.pictures}>
        {cards.map((card) => {
          const hasWon = isOver && view.winners.some((win) => win.card === card.number);
          return (
            <BingoCard
              key={card.number}
              {...{ format, card }}
              show={view.show}
              caption={cardCaption(card.number, hasWon ? 'won' : undefined)}
              marked={new Set(isOver ? called : validMarks(view, marks, card))}
              winning={hasWon ? check(card).shape : undefined}
              ringed={wrong?.card === card.number ? [wrong.ball] : []}
              onToggle={locked ? undefined : (ball) => tap(card.number, ball)}
            />
          );
        })}
      </CardSpread>
      <p class={wrong ? 'note problem' : 'note'} role="status">
        {!isOver && hint()}
      </p>
    </div>
  );
}
