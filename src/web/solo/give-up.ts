import { GIVE_UP } from '../../core/command.ts';
import type { Session } from '../../core/session.ts';
import { t } from '../../i18n/messages.ts';
import { askToConfirm } from '../ui/ask.tsx';

export async function offerToGiveUp(session: Session): Promise<void> {
  const question = {
    title: t('Give up?'),
    detail: t('This ends the game, and it counts as lost.'),
    yes: t('Give up'),
    no: t('Keep playing'),
  };
  if (await askToConfirm(question)) session.play(GIVE_UP);
}
