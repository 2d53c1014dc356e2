import { printable } from '../../core/text.ts';
import { ballsOf, type Card } from '../../games/bingo/card.ts';
import { type CardCheck, createCardChecker } from '../../games/bingo/check.ts';
import { type Ball, ballLetter, freeCellIndex, laneRange } from '../../games/bingo/format.ts';
import { drawShape, readPattern } from '../../games/bingo/patterns.ts';
import { type BingoView, currentPattern } from '../../games/bingo/view.ts';
import { t } from '../../i18n/messages.ts';
import type { Canvas } from '../display/display.ts';
import { centre, flow, padEnd, widest, width, wrap } from '../display/layout.ts';

export interface CheckedCard extends CardCheck {
  readonly card: Card;
  /** The calls that mark this card. */
  readonly marked: readonly Ball[];
}

/** How each card stands against the prize that is being played for. */
export function checkCards(view: BingoView, cards: readonly Card[], marked = view.called): CheckedCard[] {
  const check = createCardChecker(view.format, currentPattern(view), marked);
  return cards.map((card) => ({ card, marked, ...check(card) }));
}

/** One example of each pattern that wins the prize. */
export function patternPicture(view: BingoView, { columns, paint }: Canvas): string[] {
  const examples = currentPattern(view)
    .text.split(',')
    .map((text) => readPattern(view.format, text))
    .map((part) =>
      drawShape(view.format, (part.ok && part.value.shapes[0]) || [])
        .split('/')
        .map((row) => [...row].map((mark) => (mark === 'x' ? paint.green('#') : paint.dim('.'))).join(' ')),
    );
  return flow(examples, columns, 3);
}

// The characters before and after a ball, so that marks need no colour.
const MARKS = { open: [' ', ' '], marked: ['[', ']'], winning: ['*', '*'] } as const;
const TIGHT_MARKS = { open: ['', ' '], marked: ['', 'x'], winning: ['', '*'] } as const;

function cardRows({ format }: BingoView, checked: CheckedCard, { columns, paint }: Canvas): string[] {
  const free = freeCellIndex(format);
  const balls = ballsOf(format, checked.card);
  const texts = balls.map((ball, place) => {
    if (place === free)
      return format.kind === 'words' ? t('free', {}, 'the free square of a bingo card') : '**';
    return typeof ball === 'string' ? printable(ball) : String(ball ?? '').padStart(2);
  });
  const fairShare = Math.floor((columns - 2) / format.columns) - 2;
  const marks = fairShare < 2 ? TIGHT_MARKS : MARKS;
  const widths = Array.from({ length: format.columns }, (_, column) =>
    Math.min(widest(texts.filter((_, place) => place % format.columns === column)), Math.max(2, fairShare)),
  );
  const cells = texts.map((text, place) => {
    const ball = balls[place] ?? null;
    const inner = widths[place % format.columns] ?? 0;
    const draw = ([before, after]: readonly string[], colour: (line: string) => string) =>
      wrap(text, inner).map((line) => colour(`${before}${centre(line, inner)}${after}`));
    if (ball === null ? place !== free : !checked.marked.includes(ball)) return draw(marks.open, String);
    if (checked.wonOnCall !== null && checked.shape.includes(place)) {
      return draw(marks.winning, (line) => paint.inverse(paint.green(line)));
    }
    return draw(marks.marked, (line) =>
      paint.bold(ball === checked.marked.at(-1) ? paint.yellow(line) : paint.green(line)),
    );
  });
  const gaps = widths.map((inner) => inner + marks.open.join('').length);
  const letters =
    format.kind === 75
      ? [
          widths.map((_, lane) => [
            paint.bold(`${marks.open[0]} ${ballLetter(format, laneRange(format, lane).first)}`),
          ]),
        ]
      : [];
  const rows = checked.card.cells.map((_, row) =>
    cells.slice(row * format.columns, (row + 1) * format.columns),
  );
  return [...letters, ...rows].flatMap((row) =>
    Array.from({ length: Math.max(...row.map(({ length }) => length)) }, (_, line) =>
      row.map((cell, column) => padEnd(cell[line] ?? '', gaps[column] ?? 0)).join(''),
    ),
  );
}

export function drawCard(view: BingoView, checked: CheckedCard, canvas: Canvas): string[] {
  const { dim } = canvas.paint;
  const { card, wonOnCall, missing } = checked;
  const rows = cardRows(view, checked, canvas);
  const across = widest(rows);
  const name = t('Card {card}', { card: card.number });
  const standing = wonOnCall === null ? t('{count} to go', { count: missing.length }) : t('BINGO');
  // Where clues are called and nothing is marked, the player alone knows how the card stands.
  const isKnown = !view.clues || checked.marked.length > 0;
  const titles = [
    ...(isKnown ? [name, card.number].map((label) => `${label} · ${standing}`) : []),
    name,
    String(card.number),
  ];
  const title = ` ${titles.find((text) => width(text) + 2 <= across) ?? ''} `;
  return [
    dim('┌') + title + dim(`${'─'.repeat(across - width(title))}┐`),
    ...rows.map((row) => dim('│') + padEnd(row, across) + dim('│')),
    dim(`└${'─'.repeat(across)}┘`),
  ];
}
