import { t } from '../../i18n/messages.ts';
import { printableSentence } from '../output.ts';

const BAR_WIDTH = 20;
const REDRAW_MS = 100;

/** A bar on standard error. A pipe gets a line at each tenth of a long match instead. */
export function createProgress(bot: number, bots: number, total: number) {
  const { stderr } = process;
  let drawnAt = stderr.isTTY ? Number.NEGATIVE_INFINITY : performance.now();
  let drawnTenth = 0;
  return {
    show(done: number): void {
      const tenth = Math.floor((10 * done) / total);
      const now = performance.now();
      if (stderr.isTTY ? now - drawnAt < REDRAW_MS : tenth === drawnTenth || now - drawnAt < 10 * REDRAW_MS)
        return;
      [drawnAt, drawnTenth] = [now, tenth];
      const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
      const line = printableSentence(
        `[${bar}] ${t('Bot {bot} of {bots}: {done, number} of {total, number}', { bot, bots, done, total })}`,
      );
      stderr.write(stderr.isTTY ? `${line.slice(0, (stderr.columns || 80) - 1)}\r` : `${line}\n`);
    },
    clear(): void {
      if (stderr.isTTY) stderr.clearLine(0);
    },
  };
}
