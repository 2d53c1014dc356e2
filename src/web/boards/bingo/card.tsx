import type { ComponentChildren } from 'preact';
import { ballsOf, type Card } from '../../../games/bingo/card.ts';
import type { Ball } from '../../../games/bingo/format.ts';
import { ballLetter, type Format, freePlace, laneRange } from '../../../games/bingo/format.ts';
import type { Shape } from '../../../games/bingo/patterns.ts';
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
  /** With this, the player marks the card by hand. */
  readonly onToggle?: ((ball: Ball) => void) | undefined;
}

/** As wide as what holds it, with its type scaled to match. */
export function BingoCard({ format, card, marked, caption, winning, ringed, onToggle }: BingoCardProps) {
  const { columns, kind } = format;
  const balls = ballsOf(format, card);
  const grid = useGrid(
    `Card ${card.number}`,
    balls.findIndex((ball) => ball !== null),
  );
  const letters = Array.from(
    { length: columns },
    (_, lane) => kind === 75 && ballLetter(format, laneRange(format, lane).first),
  );

  function cell(place: number) {
    const ball = balls[place] ?? null;
    const isFree = place === freePlace(format);
    const isMarked = isFree || (ball !== null && marked.has(ball));
    const hasWon = isMarked && winning?.includes(place);
    const looks = [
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
    const text = isFree ? <Star /> : ball;
    return (
      <td
        key={place}
        class={looks.filter(Boolean).join(' ')}
        style={kind === 'words' ? { '--letters': longestWord } : {}}
      >
        {onToggle && ball !== null ? (
          <button {...grid.button(place)} aria-pressed={isMarked} onClick={() => onToggle(ball)}>
            {text}
          </button>
        ) : (
          <span dir="auto">
            {text}
            {isMarked && !isFree && <span class="unseen">{hasWon ? ', winning' : ', marked'}</span>}
          </span>
        )}
      </td>
    );
  }

  return (
    <div
      {...(onToggle && grid.group)}
      class={`bingo-card ${winning ? 'won' : ''}`}
      data-kind={kind}
      style={{ '--columns': columns }}
    >
      <table>
        <caption>{caption ?? `Card ${card.number}`}</caption>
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
    <svg viewBox="0 0 24 24" role="img" aria-label="free">
      <path d="M12 2l3 6.7 7.2.8-5.4 4.9 1.5 7.1-6.3-3.6-6.3 3.6 1.5-7.1L1.8 9.5 9 8.7z" />
    </svg>
  );
}
