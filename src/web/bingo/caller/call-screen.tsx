import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome, Refusal } from '../../../core/result.ts';
import type { Card } from '../../../games/bingo/card.ts';
import type { BingoView } from '../../../games/bingo/view.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { nextStep } from '../../../play/bingo/table.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/fields.tsx';
import { useSpeechUnlock } from '../../ui/speech-unlock.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { useAudience } from '../audience/channel.ts';
import type { Joining } from '../audience/scene.ts';
import { Stage } from '../audience/stage.tsx';
import type { CallerTable } from './caller-table.ts';
import { CheckDialog } from './check-dialog.tsx';
import { Controls, type Panel } from './controls.tsx';
import { voiceSettings } from './speech.ts';
import { describeCallRefusal, TakeBackDialog } from './take-back-dialog.tsx';
import { useWinner } from './use-winner.ts';
import { checkCard } from './verdict.tsx';
import './caller.css';
import './fields.css';

interface CallScreenProps {
  readonly table: CallerTable;
  /** The view to draw, if the room must not see all of the table's. */
  readonly shownView?: BingoView;
  readonly joining?: Joining;
  /** The latest claim or win, for the banner. */
  readonly news: string;
  /** Whether this window speaks calls that no tap in it has made. */
  readonly speaksUnprompted: boolean;
  /** Shown under the board, and not on the audience screen. */
  readonly underBoard?: ComponentChildren;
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
  shownView = table.view,
  joining,
  news,
  speaksUnprompted,
  underBoard,
  checkExtras,
  ...controls
}: CallScreenProps) {
  const { view, timer } = table;
  const [panel, setPanel] = useState<Panel>();
  const [refused, setRefused] = useState<{ calls: number; refusal: Refusal }>();
  const { speak } = useValue(voiceSettings);
  const canSpeak = useSpeechUnlock(speak);
  const [card, setCard] = useState<Card>();
  const { winner, dismiss } = useWinner(table);
  const game = { view: shownView, winner };
  const scene = { progress: table.progress, joining, game };
  // In this window the dialog shows the card.
  const hasAudience = useAudience({ ...scene, game: { ...game, checked: card && checkCard(table, card) } });
  const answer = hasAudience && shownView.clues ? view.called.at(-1) : undefined;

  async function report(acting: Outcome | Promise<Outcome>) {
    const outcome = await acting;
    // In a room, a move that came too late was a second press.
    const isShown = !outcome.ok && outcome.code !== 'too-late';
    setRefused(isShown ? { calls: table.view.called.length, refusal: outcome } : undefined);
  }

  function open(next: Panel) {
    timer.stop();
    setRefused(undefined);
    dismiss();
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
      <Stage scene={scene} news={banner} />
      {answer && <p>{t('Answer, hidden from the audience screen: {answer}', { answer })}</p>}
      {underBoard}
      {speak && speaksUnprompted && !canSpeak && (
        <p class="note">{t('Tap anywhere to turn the voice on.')}</p>
      )}
      <Problem message={refusal && localize(describeCallRefusal(view, refusal))} />
      {isFinal ? controls.nextGame : <Controls {...controls} {...{ table, report, open }} />}
      {!isFinal && panel === 'check' && (
        <CheckDialog {...{ table, onClose }} onShow={setCard}>
          {checkExtras}
        </CheckDialog>
      )}
      {!isFinal && panel === 'take-back' && <TakeBackDialog {...{ table, shownView, onClose }} />}
    </div>
  );
}
