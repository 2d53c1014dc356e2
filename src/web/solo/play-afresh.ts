import type { GameId } from '../../games/catalogue.ts';
import { localize } from '../../i18n/messages.ts';
import { notify } from '../ui/notices.tsx';
import { startGame } from './deal.ts';
import type { SoloContext } from './solo-props.ts';

/** Starts the puzzle of a link again. */
export async function playAfresh<Id extends GameId>({ store, redeal }: SoloContext<Id>): Promise<void> {
  const dealt = await redeal?.();
  if (dealt?.ok) startGame(store, dealt.value);
  else if (dealt) notify(localize(dealt));
}
