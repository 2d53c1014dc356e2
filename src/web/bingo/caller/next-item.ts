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
