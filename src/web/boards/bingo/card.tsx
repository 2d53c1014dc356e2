import type { ComponentChildren } from 'preact';
import { ballsOf, type Card, type CardFace } from '../../../games/bingo/card.ts';
import { type Ball, ballLetter, type Format, freeCellIndex, laneRange } from '../../../games/bingo/format.ts';
import type { Shape } from '../../../games/bingo/patterns.ts';
import { t } from '../../../i18n/messages.ts';
import { Picture } from '../../media/picture.ts';
import { useGrid } from '../../ui/grid.ts';
import './card.css';

interface BingoCardProps {
  readonly format: Format;
  readonly card: Card;
  readonly marked: ReadonlySet<Ball>;
  /** Shown above the card, in place of its number. */
  readonly caption?: ComponentChildren;
  /** The places that won. */
  readonly winning?: Shape | undefined;
  /** Ringed: the latest call, or what is still missing. */
  readonly ringed?: readonly (Ball | undefined)[];
  /** For a card that has pictures. */
  readonly show?: CardFace | undefined;
  /** With this, the player marks the card by hand. */
  readonly onToggle?: ((ball: Ball) => void) | undefined;
}

export function cardCaption(card: number, standing?: 'won' | 'one-away'): string {
  if (standing === 'won') return t('Card {card}: Bingo!', { card });
  return standing ? t('Card {card}: one to go', { card }) : t('Card {card}', { card });
}

/** As wide as its parent, with its text scaled to match. It is wider only if its words would not fit whole. */
export function BingoCard({
  format,
  card,
  marked,
  caption,
  winning,
  ringed,
  show,
  onToggle,
}: BingoCardProps) {
  const { columns, kind } = format;
  const balls = ballsOf(format, card);
  const pictures = card.pictures?.flat();
  const grid = useGrid(
    cardCaption(card.number),
    balls.findIndex((ball) => ball !== null),
  );
  const letters = Array.from(
    { length: columns },
    (_, lane) => kind === 75 && ballLetter(format, laneRange(format, lane).first),
  );

  function cell(place: number) {
    const ball = balls[place] ?? null;
    const isFree = place === freeCellIndex(format);
    const isMarked = isFree || (ball !== null && marked.has(ball));
    const hasWon = isMarked && winning?.includes(place);
    const classes = [
      isMarked && 'marked',
      hasWon && 'winning',
      ball !== null && ringed?.includes(ball) && 'ringed',
      ball === null && !isFree && 'blank',
    ];
    const longestWord = Math.max(
      ...String(ball)
        .split(' ')
        .map(({ length }) => length),
      String(ball).length / 3,
    );
    const picture = pictures?.[place];
    const hasWord = show !== 'pictures';
    const text = picture ? (
      <>
        <Picture id={picture} alt={hasWord ? '' : String(ball)}>
          {!hasWord && ball}
        </Picture>
        {hasWord && ball}
      </>
    ) : isFree ? (
      <Star />
    ) : (
      ball
    );
    return (
      <td
        key={place}
        class={classes.filter(Boolean).join(' ')}
        style={kind === 'words' ? { '--letters': longestWord } : {}}
      >
        {onToggle && ball !== null ? (
          <button {...grid.button(place)} dir="auto" aria-pressed={isMarked} onClick={() => onToggle(ball)}>
            {text}
          </button>
        ) : (
          <span dir="auto">
            {text}
            {isMarked && !isFree && (
              <span class="visually-hidden">
                , {hasWon ? t('winning', {}, 'a square') : t('marked', {}, 'a square')}
              </span>
            )}
          </span>
        )}
      </td>
    );
  }

  return (
    <div
      {...(onToggle && grid.group)}
      class={`bingo-card ${winning ? 'won' : ''}`}
      dir="ltr"
      data-kind={kind}
      data-show={pictures && (show ?? 'both')}
      style={{ '--columns': columns }}
    >
      <table>
        <caption>{caption ?? cardCaption(card.number)}</caption>
        {kind === 75 && (
          <thead>
            <tr>
              {letters.map((letter) => (
                <th key={letter} scope="col">
                  {letter}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {card.cells.map((cells, row) => (
            <tr key={row}>{cells.map((_, column) => cell(row * columns + column))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Star() {
  return (
    <svg viewBox="0 0 24 24" role="img" aria-label={t('free', {}, 'the free square of a bingo card')}>
      <path d="M12 2l3 6.7 7.2.8-5.4 4.9 1.5 7.1-6.3-3.6-6.3 3.6 1.5-7.1L1.8 9.5 9 8.7z" />
    </svg>
  );
}
