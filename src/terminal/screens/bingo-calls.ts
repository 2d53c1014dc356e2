import { counted, listed, printable } from '../../core/text.ts';
import type { BingoView } from '../../games/bingo/rules.ts';
import { callText, describeWinners } from '../../games/bingo/wording.ts';
import type { Canvas } from '../display/display.ts';
import { fill, wrap } from '../display/layout.ts';

const MOST_NAMED = 8;

/** The latest calls first, as many as fit in `rows`. */
export function recentCalls(view: BingoView, rows: number, { columns, paint }: Canvas): string[] {
  const calls = view.called.map((_, index) => printable(callText(view, index))).reverse();
  const [latest, ...earlier] = calls;
  if (latest === undefined) return [paint.dim('Nothing called yet')];
  const count = paint.dim(`Call ${calls.length} of ${view.format.balls}:`);
  const opening = wrap(`${count} ${paint.bold(paint.yellow(latest))}`, columns);
  const lines = fill([...opening.slice(-1), ...earlier], columns, ' · ');
  return [...opening.slice(0, -1), ...lines.slice(0, Math.max(1, rows - opening.length + 1))];
}

/** Who has won what, and what is being played for. The last prize is left to the game's ending. */
export function prizeLines({ prizes, prize }: BingoView, { columns, paint }: Canvas): string[] {
  const stage = prizes.length > 1 ? ` (prize ${prize + 1} of ${prizes.length})` : '';
  return prizes
    .slice(Math.max(0, prize - 2), prizes[prize]?.closed ? prize : prize + 1)
    .flatMap((shown) => [
      ...(shown.closed ? [] : [`Playing for ${paint.bold(shown.title)}${stage}`]),
      ...(shown.closed || shown.winners.length > 0 ? [paint.green(describeWinners(shown))] : []),
    ])
    .flatMap((line) => wrap(line, columns));
}

/** "card 3", "cards 3 and 17", "40 cards". */
export function nameCards(numbers: readonly number[]): string {
  if (numbers.length > MOST_NAMED) return counted(numbers.length, 'card');
  return `${numbers.length === 1 ? 'card' : 'cards'} ${listed(numbers)}`;
}
