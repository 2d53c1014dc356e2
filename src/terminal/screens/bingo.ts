import { counted } from '../../core/text.ts';
import type { Card } from '../../games/bingo/card.ts';
import type { BingoView } from '../../games/bingo/rules.ts';
import type { Canvas } from '../display/display.ts';
import { type Block, firstFitting, flow, wrap } from '../display/layout.ts';
import { callerBoard } from './bingo-caller.ts';
import { prizeLines, recentCalls } from './bingo-calls.ts';
import { type CheckedCard, checkCards, drawCard, patternPicture } from './bingo-card.ts';
import type { Screen } from './screen.ts';

/** Where not all the cards fit, those nearest to winning are shown. */
function cardTable(view: BingoView, cards: readonly Card[], canvas: Canvas): Block {
  const { columns, rows, paint } = canvas;
  const heading = [...recentCalls(view, 1, canvas), ...prizeLines(view, canvas)];
  const pattern = [paint.dim('To win'), ...patternPicture(view, canvas)];
  const checked = checkCards(view, cards);
  const table = (shown: readonly CheckedCard[], extras = [pattern]) => {
    const more = cards.length - shown.length;
    return [
      ...heading,
      ...flow([...shown.map((card) => drawCard(view, card, canvas)), ...extras], columns),
      ...(more > 0 ? wrap(paint.dim(`${counted(more, 'more card')}: see :board`), columns) : []),
    ];
  };
  if (rows === Number.POSITIVE_INFINITY) return table(checked);
  const nearest = checked.toSorted((a, b) => a.missing.length - b.missing.length);
  const best = (count: number) => nearest.slice(0, count).sort((a, b) => a.card.number - b.card.number);
  let count = 1;
  while (count < cards.length && table(best(count + 1)).length <= rows) count++;
  return firstFitting(
    rows,
    () => table(best(count)),
    () => table(best(1), []),
  );
}

export const bingoScreen: Screen<BingoView, Card> = {
  accent: 'green',
  prompt: ({ format }) => `Enter draws, or type a ${format.kind === 'words' ? 'word' : 'ball'}:`,
  board: ({ view, hands = [], watched = [] }, canvas) =>
    hands.length > 0 ? cardTable(view, hands, canvas) : callerBoard(view, watched, canvas),
};
