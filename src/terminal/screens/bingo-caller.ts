import type { Card } from '../../games/bingo/card.ts';
import type { BingoView } from '../../games/bingo/rules.ts';
import { standingsOf } from '../../play/bingo/standings.ts';
import type { Canvas } from '../display/display.ts';
import { type Block, firstFitting, flow, padEnd, stack, wrap } from '../display/layout.ts';
import { bigDigits } from './big-digits.ts';
import { nameCards, prizeLines, recentCalls } from './bingo-calls.ts';
import { patternPicture, prizePattern } from './bingo-card.ts';

const CELL = 3;
const BIG_BALL_WIDTH = 14;
const ROW_LENGTHS = { 25: [5], 30: [10], 75: [15, 10], 80: [20, 10], 90: [15, 10] };

/** Every number in its place. Those not yet called are dots. */
function numberBoard({ format, called }: BingoView, { columns, paint }: Canvas): string[] {
  if (format.kind === 'words') return [];
  const across = ROW_LENGTHS[format.kind].find((length) => length * CELL + 1 <= columns) ?? 10;
  const cells = Array.from({ length: format.balls }, (_, index) => {
    const ball = index + 1;
    if (!called.includes(ball)) return paint.dim('  .');
    const shown = String(ball).padStart(2);
    return ` ${ball === called.at(-1) ? paint.inverse(paint.yellow(shown)) : paint.bold(shown)}`;
  });
  return Array.from({ length: Math.ceil(format.balls / across) }, (_, row) => {
    const letter = format.kind === 75 && across === 15 ? paint.green('BINGO'.charAt(row)) : '';
    return letter + cells.slice(row * across, (row + 1) * across).join('');
  });
}

function whoIsClose(view: BingoView, watched: readonly Card[], { columns }: Canvas): string[] {
  if (view.prizes[view.prize]?.closed) return [];
  const { complete, oneAway } = standingsOf(view.format, prizePattern(view), view.called, watched);
  const sentences = [
    ...(complete.length > 0 ? [`Complete: ${nameCards(complete.map(({ card }) => card))}.`] : []),
    ...(oneAway.length > 0 ? [`One away: ${nameCards(oneAway)}.`] : []),
  ];
  return sentences.length > 0 ? wrap(sentences.join(' '), columns) : [];
}

export function callerBoard(view: BingoView, watched: readonly Card[], canvas: Canvas): Block {
  const { columns, rows, paint } = canvas;
  const standing = [...prizeLines(view, canvas), ...whoIsClose(view, watched, canvas)];
  const pattern = patternPicture(view, canvas);
  if (view.format.kind === 'words') {
    const room = rows - standing.length - pattern.length - 2;
    return firstFitting(
      rows,
      () => stack(recentCalls(view, room, canvas), pattern, standing),
      () => [...recentCalls(view, 1, canvas), ...standing],
    );
  }
  const digits = bigDigits(String(view.called.at(-1) ?? '--').padStart(2));
  const ball = digits.map((line) => paint.yellow(padEnd(line, BIG_BALL_WIDTH)));
  const board = numberBoard(view, canvas);
  const facts = [...recentCalls(view, 1, canvas), ...standing];
  return firstFitting(
    rows,
    () => stack(flow([ball, pattern], columns, 6), board, facts),
    () => stack(flow([ball, board, pattern], columns, 3), facts),
    () => [...flow([board, pattern], columns, 3), ...facts],
    () => [...facts, ...board],
  );
}
