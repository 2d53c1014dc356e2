import { useEffect, useState } from 'preact/hooks';
import { createCardChecker } from '../../../games/bingo/check.ts';
import { type BingoView, currentPattern } from '../../../games/bingo/view.ts';
import { callText, describeWinners } from '../../../games/bingo/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { Picture } from '../../media/picture.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { lazy } from '../../ui/loaded.tsx';
import { scrolling } from '../../ui/scrolling.ts';
import type { BoardProps } from '../game-ui.ts';
import { Ball } from './ball.tsx';
import { BingoCard, cardCaption } from './card.tsx';
import { CardSpread, MAX_CARDS_SHOWN } from './card-spread.tsx';
import { PrizeAim } from './prize-aim.tsx';
import './bingo.css';

const AUTO_DRAW_MS = 2000;

const TappedCards = lazy(() => import('./tapped-cards.tsx'));

export function BingoBoard(props: BoardProps<'bingo'>) {
  const { view, message, ending } = props;
  const isTapped = view.clues !== null || view.claims !== 'auto';
  return (
    <div class="board bingo">
      <div class="scene">{isTapped ? <TappedCards {...props} /> : <MarkedCards {...props} />}</div>
      <div class="side">
        <Calls view={view} />
        {message}
        {ending || <DrawButtons {...props} canDrawByTimer={!isTapped} />}
      </div>
    </div>
  );
}

/** Cards that mark themselves. */
function MarkedCards({ view, hand }: BoardProps<'bingo'>) {
  const { format, called, players } = view;
  const check = createCardChecker(format, currentPattern(view), called);
  const cards = Array.from({ length: players ?? 0 }, (_, index) => hand(index + 1))
    .filter((card) => card !== undefined)
    .map((card) => ({ card, ...check(card) }));
  // Where cards may be out of sight, the best come first.
  if (cards.length > MAX_CARDS_SHOWN) cards.sort((a, b) => a.missing.length - b.missing.length);
  else if (cards.length > 2) cards.sort((a, b) => Number(!a.wonOnCall) - Number(!b.wonOnCall));
  const shown = cards.slice(0, MAX_CARDS_SHOWN);
  const marked = new Set(called);
  return (
    <CardSpread format={format} count={shown.length} hasPictures={!!shown[0]?.card.pictures}>
      {shown.map(({ card, wonOnCall, shape, missing }) => (
        <BingoCard
          key={card.number}
          {...{ format, card, marked }}
          show={view.show}
          caption={cardCaption(
            card.number,
            wonOnCall ? 'won' : missing.length === 1 ? 'one-away' : undefined,
          )}
          winning={wonOnCall ? shape : undefined}
          ringed={[called.at(-1)]}
        />
      ))}
      {cards.length > shown.length && (
        <p class="note">
          {t('These are the {shown} nearest to winning, of {total, number} cards.', {
            shown: shown.length,
            total: cards.length,
          })}
        </p>
      )}
    </CardSpread>
  );
}

function Calls({ view }: { view: BingoView }) {
  const { format, called, clues, prizes, prize, lang } = view;
  const calls = clues ?? called;
  return (
    <div class={format.kind === 'words' && called.length > 0 && !view.byPicture ? 'calls of-words' : 'calls'}>
      <div class="current" key={called.length} aria-hidden="true">
        <Ball
          format={format}
          ball={calls.at(-1)}
          picture={view.pictures?.at(-1)}
          hidesText={view.byPicture}
        />
      </div>
      <p class="aim">
        <PrizeAim view={view} showsCount />
      </p>
      <ol class="drawn" lang={lang} {...scrolling(t('Called so far, latest first'))}>
        {(format.kind === 'words' ? calls.slice(0, -1) : calls)
          .map((call, index) => (
            <li key={index} dir="auto">
              {view.pictures?.[index] ? (
                <Picture id={view.pictures[index]} alt={callText(view, index)} />
              ) : (
                call
              )}
            </li>
          ))
          .reverse()}
      </ol>
      {prize > 0 && <p class="earlier-prizes">{prizes.slice(0, prize).map(describeWinners).join(' ')}</p>}
    </div>
  );
}

function DrawButtons({
  view,
  play,
  locked,
  canDrawByTimer,
}: BoardProps<'bingo'> & { canDrawByTimer: boolean }) {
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
        {view.byPicture
          ? t('Next picture')
          : view.clues
            ? t('Next clue')
            : view.format.kind === 'words'
              ? t('Draw a word')
              : t('Draw a ball')}
      </Button>
      {canDrawByTimer && (
        <Button look="large" onClick={() => setAuto(!isAuto)}>
          {isAuto ? t('Pause') : t('Auto')}
        </Button>
      )}
    </div>
  );
}
