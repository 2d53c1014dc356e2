import type { Card } from '../../games/bingo/card.ts';
import type { BingoView } from '../../games/bingo/rules.ts';
import { t } from '../../i18n/messages.ts';
import type { Canvas } from '../display/display.ts';
import { type Block, firstFitting, flow, wrap } from '../display/layout.ts';
import { callerBoard } from './bingo-caller.ts';
import { prizeLines, recentCalls } from './bingo-calls.ts';
import { type CheckedCard, checkCards, drawCard, patternPicture } from './bingo-card.ts';
import type { Scene, Screen } from './screen.ts';

/** Piped output has no height, and would otherwise repeat every card after each call. */
const MAX_PIPED_CARDS = 30;

/** Where not all the cards fit, those nearest to winning are shown. */
function cardTable({ view, hands: cards = [], marked, full }: Scene<BingoView, Card>, canvas: Canvas): Block {
  const { columns, rows, paint } = canvas;
  const heading = [...recentCalls(view, 1, canvas), ...prizeLines(view, canvas)];
  const pattern = [paint.dim(t('To win')), ...patternPicture(view, canvas)];
  const checked = checkCards(view, cards, marked);
  const table = (shown: readonly CheckedCard[], extras = [pattern]) => {
    const more = cards.length - shown.length;
    return [
      ...heading,
      ...flow([...shown.map((card) => drawCard(view, card, canvas)), ...extras], columns),
      ...(more > 0
        ? wrap(
            paint.dim(
              t('{count, plural, one {# more card} other {# more cards}}: see :board', { count: more }),
            ),
            columns,
          )
        : []),
    ];
  };
  if (full) return table(checked);
  const nearest = checked.toSorted((a, b) => a.missing.length - b.missing.length);
  const best = (count: number) => nearest.slice(0, count).sort((a, b) => a.card.number - b.card.number);
  if (rows === Number.POSITIVE_INFINITY) return table(best(MAX_PIPED_CARDS));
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
  prompt: ({ format }) =>
    format.kind === 'words' ? t('Enter draws, or type a word:') : t('Enter draws, or type a ball:'),
  board: (scene, canvas) =>
    scene.hands?.length ? cardTable(scene, canvas) : callerBoard(scene.view, scene.watched ?? [], canvas),
};
