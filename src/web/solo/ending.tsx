import type { ComponentChildren } from 'preact';
import type { GameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { RunStep } from '../../play/list-run/deal.ts';
import { isOwnList } from '../lists/word-source.ts';
import { preferences } from '../preferences.ts';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/keys.ts';
import { LOAD_FAILED, lazy } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { ownGameHash } from './game-hash.ts';
import { followLocale } from './local-settings.ts';
import { playNext } from './next-game.ts';
import { playAfresh } from './play-afresh.ts';
import { runProgress } from './solo-game.ts';
import type { DialogName, SoloProps } from './solo-props.ts';

const DailyEnding = lazy(() => import('./daily-ending.tsx')) as typeof import('./daily-ending.tsx').default;

/** Takes a step of the run, and reports a failure. False only if the step has no word to deal. */
export async function takeStep<Id extends GameId>({ ui, store, game, seed }: SoloProps<Id>, step: RunStep) {
  // A seed deals alike in every language, and missed words are in the pack that they came from.
  const settings = seed !== undefined || step === 'missed' ? game.settings : followLocale(game.settings);
  const dealt = await playNext(ui, store, { ...game, settings }, step).catch(console.error);
  if (dealt?.ok) return dealt.value;
  notify(dealt ? `${localize(dealt)} ${t('You can change that in Settings.')}` : localize(LOAD_FAILED));
  return true;
}

type EndingProps<Id extends GameId> = SoloProps<Id> & { onOpen: (dialog: DialogName) => void };

/** What a finished solo game offers. */
export function Ending<Id extends GameId>(props: EndingProps<Id>) {
  const share = (
    <Button cue="share" onClick={() => props.onOpen('result')}>
      {t('Share')}
    </Button>
  );
  const Buttons = props.standalone === 'daily' ? DailyEnding : GameEnding;
  return <Buttons {...props}>{props.ui.game.answer && share}</Buttons>;
}

function GameEnding<Id extends GameId>(props: EndingProps<Id> & { children: ComponentChildren }) {
  const { ui, game, standalone, onOpen } = props;
  const { earlyReader } = useValue(preferences);
  async function goOn() {
    if (standalone) location.hash = ownGameHash(ui);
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
    if (ui.variant?.id === 'logic') return t('Next puzzle');
    if (progress?.isFinished) return t('See how it went');
    return progress && isOwnList(game.settings.words) ? t('Next word') : t('Play again');
  }
  return (
    <>
      <Button look="primary large" onClick={goOn}>
        {label()}
      </Button>
      {standalone === 'challenge' && <Button onClick={() => playAfresh(props)}>{t('Replay')}</Button>}
      {!earlyReader && props.children}
      {ui.variant?.id === 'adversary' && (
        <Button onClick={() => onOpen('review')}>{t('How it dodged')}</Button>
      )}
      {ui.spaceRestarts && <p class="note with-keyboard">{t('or press Space')}</p>}
    </>
  );
}
