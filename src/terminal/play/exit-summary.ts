import { t } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { dailyLanguage, languageOfDaily } from '../../play/daily/daily.ts';
import { commandLine } from '../locale.ts';
import { printableSentence, printMessage, writeLines } from '../output.ts';
import { listSummary } from './list-summary.ts';
import type { TerminalSession } from './terminal-session.ts';

/** Prints what stays on screen after the last board: the results so far, and how to resume. */
export async function printExitSummary(terminal: TerminalSession): Promise<void> {
  const { game, progress, session, driver, stores, over } = terminal;
  if (progress && !progress.isFinished && progress.found + progress.missed.length > 1) {
    await writeLines([printableSentence(listSummary(progress))]);
  }
  const games = driver?.summary() ?? [];
  if (games.length > 1) await writeLines(games);
  if ((over && !terminal.isMidList) || !stores?.games.isSaved) return;
  const { daily } = session.meta;
  const { variant } = session.record().puzzle;
  const lang = languageOfDaily(session) ?? 'en';
  const flags = daily
    ? [
        '--daily',
        ...(variant ? ['--variant', variant] : []),
        ...(game === 'hangman' && lang !== dailyLanguage() ? ['--lang', lang] : []),
        ...(daily === localDate(new Date()) ? [] : ['--date', daily]),
      ]
    : ['--resume'];
  printMessage(t('Saved. To go on: {command}', { command: commandLine(game, ...flags) }));
}
