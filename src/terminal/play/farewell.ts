import { printable } from '../../core/text.ts';
import { printMessage, writeLines } from '../output.ts';
import { isUsedUp, listSummary } from './course.ts';
import type { TerminalSession } from './terminal-session.ts';

export function eveningWinners({ course }: TerminalSession): string[] {
  return course.winners.map((winners, index) => `Game ${index + 1}: ${winners}`);
}

/** What is left on the screen after the last board: how the sitting went, and how to go on with it. */
export async function farewell(sitting: TerminalSession): Promise<void> {
  const { game, course, session, keeping, over } = sitting;
  if (course.played.length > 1 && !isUsedUp(course)) await writeLines([printable(listSummary(course))]);
  if (course.winners.length > 1) await writeLines(eveningWinners(sitting));
  if ((over && !sitting.isMidList) || !keeping?.games.stored) return;
  printMessage(`Saved. To go on: parlour ${game} ${session.meta.daily ? '--daily' : '--resume'}`);
}
