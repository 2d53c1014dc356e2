import widthOf from 'fast-string-width';
import { ballsOf, type Card } from '../../games/bingo/card.ts';
import { type Ball, type Format, freeCellIndex } from '../../games/bingo/format.ts';
import { t } from '../../i18n/messages.ts';

interface CardTextOptions {
  /** These balls stand in brackets. */
  readonly called?: ReadonlySet<Ball>;
  /** In place of the card's number. */
  readonly heading?: string;
  readonly freeText?: string;
  readonly columnLetters?: readonly string[];
}

/** A card as plain lines under its number and ID. */
export function cardText(format: Format, card: Card, options: CardTextOptions): string[] {
  const {
    called,
    heading = t('Card {number}', { number: card.number }),
    freeText,
    columnLetters = [],
  } = options;
  const cells = ballsOf(format, card).map((ball, place) => {
    const isFree = place === freeCellIndex(format);
    const text = ball === null ? (isFree ? freeText || '*' : '.') : String(ball);
    const padded = format.kind === 'words' ? text : text.padStart(2);
    if (!called) return padded;
    return isFree || (ball !== null && called.has(ball)) ? `[${padded}]` : ` ${padded} `;
  });
  const letters =
    format.kind === 75 ? [...'BINGO'].map((letter) => letter.padStart(called ? 3 : 2)) : columnLetters;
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
  return [`${heading}  ${card.id}`, ...rows];
}
