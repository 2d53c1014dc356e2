import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { type BingoView, latestWonPrize } from '../../../games/bingo/view.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { Confetti } from '../../play/confetti.tsx';
import { sound } from '../../play/sounds.ts';
import { Button } from '../../ui/button.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { useResultHold } from '../../ui/input-guard.ts';
import { useLoadedOrNotice } from '../../ui/loaded.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { useScreenFocus } from '../use-screen-focus.ts';
import { HallCards } from './hall-cards.tsx';
import { LatestCall } from './latest-call.tsx';
import { savedSeats, updateSeat } from './saved-seats.ts';
import type { SeatProps } from './seat-props.ts';
import { CardCount } from './waiting.tsx';

export function HallSeat({ player }: SeatProps<'bingo'>) {
  const { room, seat, token, cards, online } = player;
  const view = player.view as BingoView;
  const saved = useValue(savedSeats).find((each) => each.token === token);
  const [refused, setRefused] = useState<{ state: string; refusal: Refusal }>();
  const isOver = room.phase === 'ended';
  // In a game called by clue, the phone is not told which words were called.
  const canAutoMark = view.clues === null;
  const isAutoMarked = canAutoMark && !!saved?.marksItself;
  const hasBegun = isOver || view.called.length > 0;
  const status =
    useLoadedOrNotice(async () => hasBegun && import('./hall-status.ts'), [hasBegun]) || undefined;
  const isWinner = status?.holdsLatestWin(view, cards);
  const isPending = player.pending !== undefined;
  useResultHold(isOver);
  useEffect(() => {
    if (isWinner) sound('won');
  }, [isWinner]);

  // A refusal is out of date once anything else has happened.
  const gameState = () =>
    JSON.stringify([player.view?.called.length, player.view?.prizes, player.room.phase]);
  async function claim() {
    if (player.pending !== undefined) return;
    setRefused(undefined);
    const outcome = await player.play('bingo');
    if (!outcome.ok) setRefused({ state: gameState(), refusal: outcome });
  }

  function statusLine(): [text: string, look: string] {
    if (isPending)
      return [online ? t('Sending your claim…') : t('Your claim will be sent when you reconnect.'), ''];
    if (!online) return [t('No connection. You may be missing calls.'), 'problem'];
    if (refused?.state === gameState()) return [localize(refused.refusal), 'problem'];
    const { text = '', isGood } = status?.hallStatus(room, seat, isAutoMarked) ?? {};
    return [text, isGood ? 'won' : ''];
  }

  const [text, look] = statusLine();
  return (
    <div class="room-hall-seat" ref={useScreenFocus(isOver)} tabIndex={-1}>
      <LatestCall view={view} showsAnswers={isOver} />
      <div class="room-cards">
        <HallCards
          {...{ player, isAutoMarked }}
          stateOf={(card) => status?.cardState(view, seat, card, isAutoMarked)}
        />
      </div>
      <p class={`room-hall-status ${look}`} role="status">
        {text}
      </p>
      <div class="room-claim">
        {isOver ? (
          <CardCount player={player} label={t('Cards for the next game')} />
        ) : (
          <>
            {canAutoMark && (
              <Toggle
                label={t('Mark for me')}
                value={isAutoMarked}
                onChange={(isOn) => updateSeat(token, { marksItself: isOn })}
              />
            )}
            <span class="room-action" aria-busy={isPending}>
              <Button look="primary large" onClick={claim}>
                {t('Bingo!')}
              </Button>
            </span>
          </>
        )}
      </div>
      {isWinner && latestWonPrize(view)?.closed && <Confetti />}
    </div>
  );
}
