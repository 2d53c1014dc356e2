import widthOf from 'fast-string-width';
import { ballsOf, type Card } from '../../games/bingo/card.ts';
import { type Ball, type Format, freeCellIndex } from '../../games/bingo/format.ts';
import { t } from '../../i18n/messages.ts';

/** A card as plain lines under its number and ID. With `called`, marked balls stand in brackets. */
export function cardText(format: Format, card: Card, called?: ReadonlySet<Ball>): string[] {
  const cells = ballsOf(format, card).map((ball, place) => {
    const isFree = place === freeCellIndex(format);
    const text = ball === null ? (isFree ? '*' : '.') : String(ball);
    const padded = format.kind === 'words' ? text : text.padStart(2);
    if (!called) return padded;
    return isFree || (ball !== null && called.has(ball)) ? `[${padded}]` : ` ${padded} `;
  });
  const letters = format.kind === 75 ? [...'BINGO'].map((letter) => letter.padStart(called ? 3 : 2)) : [];
  const all = [...letters, ...cells];
  const widths = new Array<number>(format.columns).fill(0);
  all.forEach((cell, place) => {
    widths[place % format.columns] = Math.max(widths[place % format.columns] ?? 0, widthOf(cell));
  });
  const rows = Array.from({ length: all.length / format.columns }, (_, row) =>
    all
      .slice(row * format.columns, (row + 1) * format.columns)
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell)))
      .join(called ? ' ' : '  ')
      .trimEnd(),
  );
  return [`${t('Card {number}', { number: card.number })}  ${card.id}`, ...rows];
}
