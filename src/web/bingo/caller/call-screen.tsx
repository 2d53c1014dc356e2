import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Outcome, Refusal } from '../../../core/result.ts';
import type { BingoView } from '../../../games/bingo/view.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { nextStep } from '../../../play/bingo/table.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/fields.tsx';
import { useResultHold } from '../../ui/input-guard.ts';
import { useSpeechUnlock } from '../../ui/speech-unlock.ts';
import { useValue } from '../../ui/subscriptions.ts';
import type { CallerTable } from './caller-table.ts';
import { CheckDialog } from './check-dialog.tsx';
import { Controls, type Panel } from './controls.tsx';
import { CallerDisplay } from './display.tsx';
import { voiceSettings } from './speech.ts';
import { describeCallRefusal, TakeBackDialog } from './take-back-dialog.tsx';
import './caller.css';
import './fields.css';

interface CallScreenProps {
  readonly table: CallerTable;
  /** The latest claim or win, for the banner. */
  readonly news: string;
  /** Whether this window speaks calls that no tap in it has made. */
  readonly speaksUnprompted: boolean;
  /** Shown under the board. */
  readonly standings?: ComponentChildren;
  /** More for the dialog that checks cards. */
  readonly checkExtras?: ComponentChildren;
  /** More buttons, while the game is being played. */
  readonly moreControls?: ComponentChildren;
  /** What takes the place of the Draw button once the game is over. */
  readonly nextGame: ComponentChildren;
}

/** The caller's screen, for an evening on this device and for a hall in a room. */
export function CallScreen({
  table,
  news,
  speaksUnprompted,
  standings,
  checkExtras,
  ...controls
}: CallScreenProps) {
  const { view, timer } = table;
  const [panel, setPanel] = useState<Panel>();
  const [refused, setRefused] = useState<{ calls: number; refusal: Refusal }>();
  const { speak } = useValue(voiceSettings);
  const canSpeak = useSpeechUnlock(speak);
  useResultHold(useWasPrizeJustGiven(view));

  async function report(acting: Outcome | Promise<Outcome>) {
    const outcome = await acting;
    // In a room, a move that came too late was a second press.
    const isShown = !outcome.ok && outcome.code !== 'too-late';
    setRefused(isShown ? { calls: table.view.called.length, refusal: outcome } : undefined);
  }

  function open(next: Panel) {
    timer.stop();
    setRefused(undefined);
    setPanel(next);
  }

  const onClose = () => setPanel(undefined);
  const isFinal = table.status !== 'playing' && !table.canAmendFinishedGame;
  const refusal = refused?.calls === view.called.length ? refused.refusal : undefined;
  const banner = news && (
    <>
      {news}{' '}
      {nextStep(table) === 'give-prize' && (
        <Button onClick={() => report(table.play(':close'))}>{t('Give the prize')}</Button>
      )}
    </>
  );
  return (
    <div class="calling">
      <CallerDisplay view={view} news={banner} />
      {standings}
      {speak && speaksUnprompted && !canSpeak && (
        <p class="note">{t('Tap anywhere to turn the voice on.')}</p>
      )}
      <Problem message={refusal && localize(describeCallRefusal(view, refusal))} />
      {isFinal ? controls.nextGame : <Controls {...controls} {...{ table, report, open }} />}
      {!isFinal && panel === 'check' && <CheckDialog {...{ table, onClose }}>{checkExtras}</CheckDialog>}
      {!isFinal && panel === 'take-back' && <TakeBackDialog {...{ table, onClose }} />}
    </div>
  );
}

/** True from when a prize closes until the prizes or the calls change again. */
function useWasPrizeJustGiven({ prizes, called }: BingoView): boolean {
  const closed = prizes.filter((prize) => prize.closed).length;
  const moment = JSON.stringify([called.length, prizes]);
  const last = useRef({ moment, closed, isGiven: false });
  if (last.current.moment !== moment)
    last.current = { moment, closed, isGiven: closed > last.current.closed };
  return last.current.isGiven;
}
