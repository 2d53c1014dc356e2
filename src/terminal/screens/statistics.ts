import { counted } from '../../core/text.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import type { ParCount, Streak, Summary } from '../../play/statistics/summary.ts';
import type { Canvas } from '../display/display.ts';
import { fill, stack, widest } from '../display/layout.ts';
import { gameTitle, SCREENS } from './screens.ts';

const LONGEST_BAR = 30;
const INDENT = '  ';

export interface GameSummary extends Summary {
  readonly game: GameId;
}

function streak(label: string, { current, best }: Streak): string {
  return `${label} ${formatNumber(current)} (best ${formatNumber(best)})`;
}

function chart(game: GameId, bars: readonly ParCount[], { columns, paint }: Canvas): string[] {
  const most = Math.max(...bars.map(({ count }) => count));
  if (most === 0) return [];
  const labelWidth = widest(bars.map(({ label }) => label));
  const room = Math.max(1, Math.min(LONGEST_BAR, columns - labelWidth - formatNumber(most).length - 2));
  return bars.map(({ label, count }) => {
    const bar =
      count > 0 ? `${paint[SCREENS[game].accent]('#'.repeat(Math.ceil((count / most) * room)))} ` : '';
    return `${paint.dim(label.padEnd(labelWidth))} ${bar}${formatNumber(count)}`;
  });
}

function details(summary: GameSummary, canvas: Canvas): string[] {
  const { game, played, won, assisted } = summary;
  if (played + assisted.played === 0) return ['Not played yet.'];
  if (CATALOGUE[game].isChance) return [`Played ${formatNumber(played)}`];
  const facts = [
    `Played ${formatNumber(played)}`,
    `Won ${formatNumber(won)}${played > 0 ? ` (${Math.round((100 * won) / played)}%)` : ''}`,
    streak('Streak', summary.streak),
    ...(summary.dailyStreak.best > 0 ? [streak('Daily streak', summary.dailyStreak)] : []),
    ...(assisted.played > 0
      ? [`With hints: won ${assisted.won} of ${counted(assisted.played, 'more game')}`]
      : []),
  ];
  return [...fill(facts, canvas.columns, '   '), ...chart(game, summary.againstPar, canvas)];
}

export function statisticsPage(summaries: readonly GameSummary[], canvas: Canvas): string[] {
  const inner = { ...canvas, columns: canvas.columns - INDENT.length };
  return stack(
    ...summaries.map((summary) => [
      gameTitle(summary.game)(canvas.paint),
      ...details(summary, inner).map((line) => INDENT + line),
    ]),
  );
}
