import { printable } from '../../core/text.ts';
import { ballsOf, type Card } from '../../games/bingo/card.ts';
import { type CardCheck, checkerFor } from '../../games/bingo/check.ts';
import { type Format, freePlace } from '../../games/bingo/format.ts';
import { drawShape, type Pattern, readPattern } from '../../games/bingo/patterns.ts';
import type { BingoView } from '../../games/bingo/rules.ts';
import type { Canvas } from '../display/display.ts';
import { beside, centre, flow, widest, width, wrap } from '../display/layout.ts';

export interface CheckedCard extends CardCheck {
  readonly card: Card;
}

function patternOf(format: Format, text: string): Pattern {
  const pattern = readPattern(format, text);
  if (!pattern.ok) throw new Error(`Unchecked pattern: ${pattern.message}`);
  return pattern.value;
}

export function prizePattern({ format, prizes, prize }: BingoView): Pattern {
  return patternOf(format, prizes[prize]?.pattern ?? '');
}

/** How each card stands against the prize that is being played for. */
export function checkCards(view: BingoView, cards: readonly Card[]): CheckedCard[] {
  const check = checkerFor(view.format, prizePattern(view), view.called);
  return cards.map((card) => ({ card, ...check(card) }));
}

/** One example of each pattern that wins the prize. */
export function patternPicture(view: BingoView, { columns, paint }: Canvas): string[] {
  const examples = prizePattern(view)
    .text.split(',')
    .map((part) =>
      drawShape(view.format, patternOf(view.format, part).shapes[0] ?? [])
        .split('/')
        .map((row) => [...row].map((mark) => (mark === 'x' ? paint.green('#') : paint.dim('.'))).join(' ')),
    );
  return flow(examples, columns, 3);
}

/** Marks are brackets and a win is stars, so that neither needs colour. */
export function drawCard(view: BingoView, checked: CheckedCard, { columns, paint }: Canvas): string[] {
  const { format, called } = view;
  const { card, wonOnCall, shape, missing } = checked;
  const balls = ballsOf(format, card);
  const texts = balls.map((ball, place) => {
    if (place === freePlace(format)) return format.kind === 'words' ? 'free' : '**';
    return typeof ball === 'string' ? printable(ball) : String(ball ?? '').padStart(2);
  });
  const fairShare = Math.max(2, Math.floor((columns - 2) / format.columns) - 2);
  const inner = Math.min(widest(texts), fairShare);
  const cells = texts.map((text, place) => {
    const ball = balls[place] ?? null;
    const marked = ball === null ? place === freePlace(format) : called.includes(ball);
    const winning = marked && wonOnCall !== null && shape.includes(place);
    return wrap(text, inner).map((line) => {
      const shown = centre(line, inner);
      if (winning) return paint.bold(paint.inverse(paint.green(`*${shown}*`)));
      if (!marked) return ` ${shown} `;
      return paint.bold((ball === called.at(-1) ? paint.yellow : paint.green)(`[${shown}]`));
    });
  });
  const across = (inner + 2) * format.columns;
  const rows = card.cells.flatMap((_, row) =>
    beside(cells.slice(row * format.columns, (row + 1) * format.columns), 0),
  );
  if (format.kind === 75) rows.unshift(paint.bold('  B   I   N   G   O'));
  const standing = wonOnCall === null ? `${missing.length} to go` : 'BINGO';
  const titles = [`Card ${card.number} · ${standing}`, `Card ${card.number}`, String(card.number)];
  const title = ` ${titles.find((text) => width(text) + 2 <= across) ?? ''} `;
  const edge = paint.dim('│');
  return [
    paint.dim('┌') + title + paint.dim(`${'─'.repeat(across - width(title))}┐`),
    ...rows.map((row) => `${edge}${row}${' '.repeat(Math.max(0, across - width(row)))}${edge}`),
    paint.dim(`└${'─'.repeat(across)}┘`),
  ];
}
