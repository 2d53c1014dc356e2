import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/messages.ts';
import type { ParCount, Summary } from '../../play/statistics/summary.ts';
import { variantTitle } from '../../play/variant-title.ts';
import type { Canvas } from '../display/display.ts';
import { fill, padEnd, stack, widest } from '../display/layout.ts';
import { SCREENS } from './screens.ts';

const MAX_BAR_WIDTH = 30;
const INDENT = '  ';

export interface GameSummary extends Summary {
  readonly game: GameId;
  readonly variant?: string;
}

function chart(game: GameId, bars: readonly ParCount[], { columns, paint }: Canvas): string[] {
  const most = Math.max(...bars.map(({ count }) => count));
  if (most === 0) return [];
  const labelWidth = widest(bars.map(({ label }) => label));
  const room = Math.max(1, Math.min(MAX_BAR_WIDTH, columns - labelWidth - formatNumber(most).length - 2));
  return bars.map(({ label, count }) => {
    const bar =
      count > 0 ? `${paint[SCREENS[game].accent]('#'.repeat(Math.ceil((count / most) * room)))} ` : '';
    return `${paint.dim(padEnd(label, labelWidth))} ${bar}${formatNumber(count)}`;
  });
}

function details(summary: GameSummary, canvas: Canvas): string[] {
  const { game, played, won, assisted, streak, dailyStreak } = summary;
  if (played + assisted.played === 0) return [t('Not played yet.')];
  const facts = [t('Played {played, number}', { played })];
  if (CATALOGUE[game].isChance) return facts;
  facts.push(
    played > 0
      ? t('Won {won, number} ({percent}%)', { won, percent: Math.round((100 * won) / played) })
      : t('Won {won, number}', { won }),
    t('Streak {current, number} (best {best, number})', { current: streak.current, best: streak.best }),
  );
  if (dailyStreak.best > 0) {
    facts.push(
      t('Daily streak {current, number} (best {best, number})', {
        current: dailyStreak.current,
        best: dailyStreak.best,
      }),
    );
  }
  if (assisted.played > 0) {
    facts.push(
      t('With hints: won {won, number} of {played, plural, one {# more game} other {# more games}}', {
        won: assisted.won,
        played: assisted.played,
      }),
    );
  }
  return [...fill(facts, canvas.columns, '   '), ...chart(game, summary.againstPar, canvas)];
}

export function statisticsPage(summaries: readonly GameSummary[], canvas: Canvas): string[] {
  const inner = { ...canvas, columns: canvas.columns - INDENT.length };
  return stack(
    ...summaries.map((summary) => [
      canvas.paint.bold(
        canvas.paint[SCREENS[summary.game].accent](variantTitle(summary.game, summary.variant)),
      ),
      ...details(summary, inner).map((line) => INDENT + line),
    ]),
  );
}
