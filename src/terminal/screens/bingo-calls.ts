import { printable } from '../../core/text.ts';
import type { Ball } from '../../games/bingo/format.ts';
import { patternTitle } from '../../games/bingo/patterns.ts';
import type { BingoView } from '../../games/bingo/rules.ts';
import { countToDraw } from '../../games/bingo/skip.ts';
import { callText, describeWinners } from '../../games/bingo/wording.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { Canvas } from '../display/display.ts';
import { fill, wrap } from '../display/layout.ts';

/** The latest calls first, as many as fit in `rows`. */
export function recentCalls(view: BingoView, rows: number, { columns, paint }: Canvas): string[] {
  // A terminal cannot show a picture, so one that has no clue is called by its word.
  const textOf = (ball: Ball, index: number) =>
    (view.clues?.[index] === '' && String(ball)) || callText(view, index);
  const calls = view.called.map((ball, index) => printable(textOf(ball, index))).reverse();
  const [latest, ...earlier] = calls;
  if (latest === undefined) return [paint.dim(t('Nothing called yet'))];
  const count = paint.dim(
    t('Call {number} of {total}:', { number: calls.length, total: countToDraw(view.format, view.skipped) }),
  );
  const opening = wrap(`${count} ${paint.bold(paint.yellow(latest))}`, columns);
  const lines = fill([...opening.slice(-1), ...earlier], columns, ' · ');
  return [...opening.slice(0, -1), ...lines.slice(0, Math.max(1, rows - opening.length + 1))];
}

/** Who has won what, and what is being played for. The last prize is left to the game's ending. */
export function prizeLines({ prizes, prize }: BingoView, { columns, paint }: Canvas): string[] {
  const playingFor = (text: string) => {
    const pattern = paint.bold(localize(patternTitle(text)));
    return prizes.length > 1
      ? t('Playing for {pattern} (prize {number} of {total})', {
          pattern,
          number: prize + 1,
          total: prizes.length,
        })
      : t('Playing for {pattern}', { pattern });
  };
  return prizes
    .slice(Math.max(0, prize - 2), prizes[prize]?.closed ? prize : prize + 1)
    .flatMap((shown) => [
      ...(shown.closed ? [] : [playingFor(shown.pattern)]),
      ...(shown.closed || shown.winners.length > 0 ? [paint.green(describeWinners(shown))] : []),
    ])
    .flatMap((line) => wrap(line, columns));
}
