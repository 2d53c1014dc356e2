import type { BingoView } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { itemsToCome, type Schedule, stageOf } from '../../../play/bingo/programme/schedule.ts';
import { askToConfirm } from '../../ui/ask.tsx';

/** The label of the one button that moves a programme on. */
export function nextItemLabel(schedule: Schedule): string {
  const [next] = itemsToCome(schedule);
  if (!next) return t('Finish the evening');
  if (next.kind === 'interval') return t('Start the interval');
  return stageOf(schedule) === 'welcome' ? t('First game') : t('Next game');
}

/** Asks only if the game has calls, and a prize that nobody has won. */
export async function askToLeaveGame(view: BingoView | undefined, question: { detail: string; yes: string }) {
  const isDecided = view?.prizes.every(({ closed, winners }) => closed || winners.length > 0);
  if (!view || isDecided || view.called.length === 0) return true;
  return askToConfirm({ title: t('Leave this game?'), no: t('Keep playing'), ...question });
}

export function askToMoveOn(view: BingoView | undefined): Promise<boolean> {
  return askToLeaveGame(view, {
    detail: t('It is not finished, and you cannot come back to it. Its calls and winners so far are kept.'),
    yes: t('Move on'),
  });
}

export function askToEndEvening(): Promise<boolean> {
  return askToConfirm({
    title: t('End the evening?'),
    detail: t('The game in play and the list of winners will be cleared. Your cards can be used again.'),
    yes: t('End it'),
    no: t('Keep playing'),
  });
}
