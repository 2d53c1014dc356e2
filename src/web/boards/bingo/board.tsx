import { useEffect, useState } from 'preact/hooks';
import { checkerFor } from '../../../games/bingo/check.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import type { BingoView } from '../../../games/bingo/rules.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { scrolling } from '../../ui/scrolling.ts';
import type { BoardProps } from '../game-ui.ts';
import { Ball } from './ball.tsx';
import { BingoCard } from './card.tsx';
import { CardSpread } from './card-spread.tsx';
import { PatternPicture } from './pattern-picture.tsx';
import './bingo.css';

const MOST_CARDS_SHOWN = 30;
const AUTO_DRAW_MS = 2000;

export function BingoBoard(props: BoardProps<'bingo'>) {
  const { view, message, ending } = props;
  return (
    <div class="board bingo">
      <div class="scene">
        <Cards {...props} />
      </div>
      <div class="side">
        <Calls view={view} />
        {message}
        {ending || <DrawButtons {...props} />}
      </div>
    </div>
  );
}

function Cards({ view, hand }: BoardProps<'bingo'>) {
  const { format, called, prizes, prize, players } = view;
  const pattern = readPattern(format, prizes[prize]?.pattern ?? '');
  if (!pattern.ok) return null;
  const check = checkerFor(format, pattern.value, called);
  const cards = Array.from({ length: players ?? 0 }, (_, index) => hand(index + 1))
    .filter((card) => card !== undefined)
    .map((card) => ({ card, ...check(card) }));
  // Where cards may be out of sight, those that matter come first.
  if (cards.length > MOST_CARDS_SHOWN)
    cards.sort((first, second) => first.missing.length - second.missing.length);
  else if (cards.length > 2)
    cards.sort((first, second) => Number(!first.wonOnCall) - Number(!second.wonOnCall));
  const shown = cards.slice(0, MOST_CARDS_SHOWN);
  const marked = new Set(called);
  return (
    <CardSpread format={format} count={shown.length}>
      {shown.map(({ card, wonOnCall, shape, missing }) => (
        <BingoCard
          key={card.number}
          {...{ format, card, marked }}
          caption={`Card ${card.number}${wonOnCall ? ': Bingo!' : missing.length === 1 ? ': one to go' : ''}`}
          winning={wonOnCall ? shape : undefined}
          ringed={[called.at(-1)]}
        />
      ))}
      {cards.length > shown.length && (
        <p class="note">
          These are the {shown.length} nearest to winning, of {formatNumber(cards.length)} cards.
        </p>
      )}
    </CardSpread>
  );
}

function Calls({ view }: { view: BingoView }) {
  const { format, called, prizes, prize } = view;
  const { pattern = '', title } = prizes[prize] ?? {};
  return (
    <div class="calls">
      <div class="current" key={called.length} aria-hidden="true">
        <Ball format={format} ball={called.at(-1)} />
      </div>
      <p class="aim">
        <PatternPicture format={format} pattern={pattern} example={called.length} />
        <span>
          For <b>{title}</b>
          <br />
          {called.length} of {formatNumber(format.balls)} called
        </span>
      </p>
      <ol class="drawn" {...scrolling('Called so far, latest first')}>
        {called.toReversed().map((ball) => (
          <li key={ball}>{ball}</li>
        ))}
      </ol>
    </div>
  );
}

function DrawButtons({ view, play, locked }: BoardProps<'bingo'>) {
  const [isAuto, setAuto] = useState(false);
  const draw = () => locked || play('');
  useKeys((key) => {
    const draws = key === ' ' || key === 'Enter';
    if (draws) draw();
    return draws;
  });
  useEffect(() => {
    if (!isAuto) return;
    const timer = setInterval(() => document.querySelector('dialog[open]') || draw(), AUTO_DRAW_MS);
    return () => clearInterval(timer);
  }, [isAuto, view]);
  return (
    <div class="ending">
      <Button look="primary large" onClick={draw}>
        {view.format.kind === 'words' ? 'Draw a word' : 'Draw a ball'}
      </Button>
      <Button look="large" onClick={() => setAuto(!isAuto)}>
        {isAuto ? 'Pause' : 'Auto'}
      </Button>
    </div>
  );
}
