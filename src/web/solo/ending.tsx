import type { GameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { RunStep } from '../../play/list-run/deal.ts';
import { hashFor } from '../address.ts';
import { isOwnList } from '../lists/word-source.ts';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/keys.ts';
import { LOAD_FAILED } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { playNext, startGame } from './deal.ts';
import { runProgress } from './solo-game.ts';
import type { DialogName, SoloContext, SoloProps } from './solo-props.ts';

/** Takes a step of the run, and reports a failure. False only if the step has no word to deal. */
export async function takeStep<Id extends GameId>({ ui, store, game }: SoloProps<Id>, step: RunStep) {
  const dealt = await playNext(ui, store, game, step).catch(console.error);
  if (dealt?.ok) return dealt.value;
  notify(dealt ? `${localize(dealt)} ${t('You can change that in Settings.')}` : localize(LOAD_FAILED));
  return true;
}

/** Starts the puzzle of a link again. */
export async function playAfresh<Id extends GameId>({ store, redeal }: SoloContext<Id>): Promise<void> {
  const dealt = await redeal?.();
  if (dealt?.ok) startGame(store, dealt.value);
  else if (dealt) notify(localize(dealt));
}

/** What a finished solo game offers. */
export function Ending<Id extends GameId>(props: SoloProps<Id> & { onOpen: (dialog: DialogName) => void }) {
  const { ui, game, standalone, onOpen } = props;

  async function goOn() {
    if (standalone) location.hash = hashFor(ui.id);
    else if (!(await takeStep(props, 'next'))) onOpen('summary');
  }
  useKeys((key) => {
    if (key !== ' ' || !ui.spaceRestarts) return false;
    goOn();
    return true;
  });

  function label(): string {
    const progress = runProgress(game);
    if (standalone) return t('Play another');
    if (progress?.isFinished) return t('See how it went');
    return progress && isOwnList(game.settings.words) ? t('Next word') : t('Play again');
  }
  return (
    <>
      <Button look="primary large" onClick={goOn}>
        {label()}
      </Button>
      {standalone === 'challenge' && <Button onClick={() => playAfresh(props)}>{t('Replay')}</Button>}
      {ui.game.answer && <Button onClick={() => onOpen('result')}>{t('Share')}</Button>}
      {ui.spaceRestarts && <p class="note with-keyboard">{t('or press Space')}</p>}
    </>
  );
}
