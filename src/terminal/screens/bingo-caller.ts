import type { Card } from '../../games/bingo/card.ts';
import { ballLetter } from '../../games/bingo/format.ts';
import { isSkipped } from '../../games/bingo/skip.ts';
import { type BingoView, currentPrize } from '../../games/bingo/view.ts';
import { describeStandings, standingsOf } from '../../play/bingo/standings.ts';
import type { Canvas } from '../display/display.ts';
import { type Block, firstFitting, flow, padEnd, stack, wrap } from '../display/layout.ts';
import { bigDigits } from './big-digits.ts';
import { prizeLines, recentCalls } from './bingo-calls.ts';
import { patternPicture } from './bingo-card.ts';

const CELL_WIDTH = 3;
const BIG_BALL_WIDTH = 14;
const ROW_LENGTHS = { 25: [5], 30: [10], 75: [15, 10], 80: [20, 10], 90: [15, 10] };

/** Every number in its place. Those not yet called are dots, and skipped ones are blank. */
function numberBoard({ format, called, skipped }: BingoView, { columns, paint }: Canvas): string[] {
  if (format.kind === 'words') return [];
  const across = ROW_LENGTHS[format.kind].find((length) => length * CELL_WIDTH + 1 <= columns) ?? 10;
  const cells = Array.from({ length: format.balls }, (_, index) => {
    const ball = index + 1;
    if (!called.includes(ball)) return isSkipped(format, skipped, ball) ? '   ' : paint.dim('  .');
    const shown = String(ball).padStart(2);
    return ` ${ball === called.at(-1) ? paint.inverse(paint.yellow(shown)) : paint.bold(shown)}`;
  });
  return Array.from({ length: Math.ceil(format.balls / across) }, (_, row) => {
    const letter =
      format.kind === 75 && across === 15 ? paint.green(ballLetter(format, row * across + 1)) : '';
    return letter + cells.slice(row * across, (row + 1) * across).join('');
  });
}

function standingLines(view: BingoView, watched: readonly Card[], { columns }: Canvas): string[] {
  if (currentPrize(view).closed) return [];
  const sentences = describeStandings(standingsOf(view, watched));
  return sentences.length > 0 ? wrap(sentences.join(' '), columns) : [];
}

export function callerBoard(view: BingoView, watched: readonly Card[], canvas: Canvas): Block {
  const { columns, rows, paint } = canvas;
  const standing = [...prizeLines(view, canvas), ...standingLines(view, watched, canvas)];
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
