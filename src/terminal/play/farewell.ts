import { printable } from '../../core/text.ts';
import { tell, writeLines } from '../output.ts';
import { isUsedUp, listSummary } from './course.ts';
import type { Sitting } from './sitting.ts';

export function eveningWinners({ course }: Sitting): string[] {
  return course.winners.map((winners, index) => `Game ${index + 1}: ${winners}`);
}

/** What is left on the screen after the last board: how the sitting went, and how to go on with it. */
export async function farewell(sitting: Sitting): Promise<void> {
  const { game, course, session, keeping, over } = sitting;
  if (course.played.length > 1 && !isUsedUp(course)) await writeLines([printable(listSummary(course))]);
  if (course.winners.length > 1) await writeLines(eveningWinners(sitting));
  if ((over && !sitting.isMidList) || !keeping?.games.stored) return;
  tell(`Saved. To go on: parlour ${game} ${session.meta.daily ? '--daily' : '--resume'}`);
}
