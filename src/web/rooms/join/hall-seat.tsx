import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../../../client/player.ts';
import type { Card } from '../../../games/bingo/card.ts';
import { checkerFor } from '../../../games/bingo/check.ts';
import type { Ball as Drawn } from '../../../games/bingo/format.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import { judgeClaim } from '../../../games/bingo/prizes.ts';
import type { BingoView } from '../../../games/bingo/rules.ts';
import { callText } from '../../../games/bingo/wording.ts';
import { Ball } from '../../boards/bingo/ball.tsx';
import { BingoCard } from '../../boards/bingo/card.tsx';
import { CardSpread } from '../../boards/bingo/card-spread.tsx';
import { PatternPicture } from '../../boards/bingo/pattern-picture.tsx';
import { Confetti } from '../../play/confetti.tsx';
import { sound } from '../../play/sounds.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { hallNews, latestClaimed } from '../hall-news.ts';
import { useFreshFocus } from '../status.tsx';
import { changeSeat, keptSeats } from './kept-seats.ts';
import { CardCount } from './waiting.tsx';

interface HallSeatProps {
  readonly player: Player<'bingo'>;
  readonly view: BingoView;
}

export function HallSeat({ player }: Pick<HallSeatProps, 'player'>) {
  const { room, token, cards } = player;
  const view = player.view as BingoView;
  const kept = useValue(keptSeats).find((seat) => seat.token === token);
  const [refusal, setRefusal] = useState<{ moment: string; text: string }>();
  const isOver = room.phase === 'ended';
  // When calling by clue, a mark that made itself would give the answer away.
  const mayMarkItself = view.clues === null;
  const marksItself = mayMarkItself && !!kept?.marksItself;
  const claimed = latestClaimed(view);
  const isWinner = !!claimed?.winners.some(({ card }) => cards.some(({ number }) => number === card));
  // A refusal is old news once anything else has happened.
  const moment = () => JSON.stringify([player.view?.called.length, player.view?.prizes, player.room.phase]);
  useEffect(() => {
    if (isWinner) sound('won');
  }, [isWinner]);

  const claim = useSingleFlight(async () => {
    setRefusal(
      player.online ? undefined : { moment: moment(), text: 'Your claim goes as soon as you are back.' },
    );
    const outcome = await player.play('bingo');
    setRefusal(outcome.ok ? undefined : { moment: moment(), text: outcome.message });
  });

  // The card may have been scrolled out of sight.
  const complete =
    marksItself && !isOver && !(isWinner && !claimed?.closed)
      ? cards.find((card) => isWorthClaiming(view, card))
      : undefined;
  const news = complete ? `Card ${complete.number} is complete. Press Bingo!` : hallNews(room, view);
  const refused = refusal?.moment === moment() ? refusal.text : undefined;
  return (
    <div class="room-hall-seat" ref={useFreshFocus(isOver)} tabIndex={-1}>
      <LatestCall view={view} />
      <div class="room-cards">
        <Cards {...{ player, view, marksItself }} />
      </div>
      <p class={`room-news ${refused ? 'problem' : isWinner || complete ? 'won' : ''}`} role="status">
        {refused ?? news}
      </p>
      <div class="room-claim">
        {isOver ? (
          <CardCount player={player} label="Cards for the next game" />
        ) : (
          <>
            {mayMarkItself && (
              <Toggle
                label="Mark for me"
                value={marksItself}
                onChange={(isOn) => changeSeat(token, { marksItself: isOn })}
              />
            )}
            <Button look="primary large" onClick={claim}>
              Bingo!
            </Button>
          </>
        )}
      </div>
      {isWinner && claimed?.closed && <Confetti />}
    </div>
  );
}

function isWorthClaiming({ format, called, prizes, prize, claims }: BingoView, card: Card): boolean {
  const { pattern: text = '', winners = [] } = prizes[prize] ?? {};
  const pattern = readPattern(format, text);
  const claim = pattern.ok
    ? judgeClaim(format, pattern.value, called, card, claims === 'last-ball')
    : pattern;
  return claim.ok && winners.every(({ call }) => claim.value.call <= call);
}

function LatestCall({ view }: { view: BingoView }) {
  const { format, called, prizes, prize, lang } = view;
  const { pattern = '', title } = prizes[prize] ?? {};
  const [isOpen, setOpen] = useState(false);
  const calls = called.map((_, index) => callText(view, index));
  return (
    <div class="room-call" data-kind={format.kind}>
      <div class="room-latest" key={called.length} aria-hidden="true">
        {format.kind === 'words' ? (
          <p dir="auto" lang={lang}>
            {calls.at(-1) ?? 'Eyes down'}
          </p>
        ) : (
          <Ball format={format} ball={called.at(-1)} />
        )}
      </div>
      <p class="unseen" role="status">
        {called.length > 0 && `Call ${called.length}: ${calls.at(-1)}`}
      </p>
      <p class="room-aim">
        <PatternPicture format={format} pattern={pattern} example={called.length} />
        <span>
          For <b>{title}</b>
        </span>
      </p>
      <Button onClick={() => setOpen(true)}>{called.length} called</Button>
      {isOpen && (
        <Dialog title="Called so far" onClose={() => setOpen(false)}>
          <p>{called.length > 0 ? 'The latest comes first.' : 'Nothing has been called yet.'}</p>
          <ol class="room-names" lang={lang}>
            {calls.toReversed().map((call, index) => (
              <li key={index} dir="auto">
                {call}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}

function Cards({ player, view, marksItself }: HallSeatProps & { marksItself: boolean }) {
  const { room, token, cards } = player;
  const { format, called, prizes, prize } = view;
  const pattern = readPattern(format, prizes[prize]?.pattern ?? '');
  const winners = prizes[prize]?.winners ?? [];
  const tapped = () => {
    const marks = keptSeats.get().find((seat) => seat.token === token)?.marks;
    return marks?.round === room.round ? marks.cards : {};
  };
  function toggle(card: number, ball: Drawn) {
    const before = tapped()[card] ?? [];
    const after = before.includes(ball) ? before.filter((other) => other !== ball) : [...before, ball];
    changeSeat(token, { marks: { round: room.round, cards: { ...tapped(), [card]: after } } });
  }

  if (!pattern.ok) return null;
  if (cards.length === 0) return <p class="room-notice">Every card of this game is taken.</p>;
  const check = checkerFor(format, pattern.value, called);
  const marks = tapped();
  return (
    <CardSpread format={format} count={cards.length}>
      {cards.map((card) => {
        const { wonOnCall, shape, missing } = check(card);
        const hasWon = winners.some((win) => win.card === card.number);
        const isComplete = hasWon || (marksItself && wonOnCall !== null);
        const hint = isComplete ? ': Bingo!' : marksItself && missing.length === 1 ? ': one to go' : '';
        return (
          <BingoCard
            key={card.number}
            {...{ format, card }}
            caption={`Card ${card.number}${hint}`}
            marked={new Set(marksItself || hasWon ? called : marks[card.number])}
            winning={isComplete ? shape : undefined}
            ringed={marksItself ? [called.at(-1)] : []}
            onToggle={marksItself ? undefined : (ball) => toggle(card.number, ball)}
          />
        );
      })}
    </CardSpread>
  );
}
