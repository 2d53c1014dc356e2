import { t } from '../../i18n/messages.ts';
import type { DailyGame } from '../../play/daily/daily.ts';
import { dailyFinish, dailyTitle, formatCountdown } from '../../play/daily/puzzles.ts';
import type { Notice } from '../display/display.ts';
import { commandLine } from '../locale.ts';
import type { TerminalSession } from './terminal-session.ts';

/** After a daily puzzle: the streak, another of today's puzzles, and the time until tomorrow's. */
export function dailyNotices({ game, session, stores }: TerminalSession): Notice[] {
  const variant = session.record().puzzle.variant === 'logic' ? 'logic' : undefined;
  const results = stores?.statistics.all() ?? [];
  const { streak, next, secondsLeft } = dailyFinish(
    results,
    { game: game as DailyGame, variant },
    new Date(),
  );
  const text = [
    t('Daily streak: {streak, plural, one {# day} other {# days}}.', { streak }),
    t('New puzzles in {time}.', { time: formatCountdown(secondsLeft) }),
  ].join(' ');
  if (!next) return [{ text }];
  const command = commandLine(next.game, '--daily', ...(next.variant ? ['--variant', next.variant] : []));
  return [{ text }, { text: t('Next, {title}: {command}', { title: dailyTitle(next), command }) }];
}
