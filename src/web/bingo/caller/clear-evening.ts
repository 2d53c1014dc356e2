import { t } from '../../../i18n/messages.ts';
import { gamesSoFar } from '../../../play/bingo/progress.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { clearEvening, currentEvening } from './evening-store.ts';

export async function askToClearEvening(): Promise<void> {
  const isSure = await askToConfirm({
    title: t('Clear this evening?'),
    detail: t('Its game and its list of winners will be cleared. To keep them, download its record first.'),
    yes: t('Clear'),
    no: t('Cancel'),
  });
  if (isSure) clearEvening();
}

/** Clears the open evening to make room for another, and asks first if it has any calls. Says whether it is gone. */
export async function askToReplaceEvening(): Promise<boolean> {
  const open = currentEvening.get();
  const isSure =
    !open ||
    gamesSoFar(open.progress, open.current).length === 0 ||
    (await askToConfirm({
      title: t('Replace the open evening?'),
      detail: t('Its game and its list of winners will be cleared. To keep them, download its record first.'),
      yes: t('Replace it'),
      no: t('Cancel'),
    }));
  if (isSure) clearEvening();
  return isSure;
}
