import { useState } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import type { BingoView } from '../../../games/bingo/rules.ts';
import { CallerDisplay } from '../../bingo/caller/display.tsx';
import { HandEntry } from '../../bingo/caller/hand-entry.tsx';
import { DRAW_KEYS, PACES, type Pace } from '../../bingo/caller/settings.ts';
import { sayCall, voiceSettings } from '../../bingo/caller/speech.ts';
import { TakeBackDialog } from '../../bingo/caller/take-back-dialog.tsx';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { hallNews, isClaimed } from '../hall-news.ts';
import { report, useFreshFocus } from '../status.tsx';
import { CheckDialog } from './check-dialog.tsx';
import { usePace, useSpeech } from './hall-voice.ts';
import { askToEnd, EndedControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';

export function HallScreen(props: ScreenProps<'bingo'>) {
  const { host, form } = props;
  const { room } = host;
  const view = host.view as BingoView;
  const [panel, setPanel] = useState<'check' | 'take-back'>();
  const onClose = () => setPanel(undefined);
  const isEnded = room.phase === 'ended';

  useSpeech(room, view);

  function interrupt(next: typeof panel) {
    // The server would call on behind the dialog.
    if (room.clock && room.phase === 'playing') report(host.pause());
    setPanel(next);
  }

  const told = hallNews(room, view);
  const news = told && (
    <>
      {' '}
      {told}{' '}
      {isClaimed(view) && !isEnded && (
        <Button onClick={() => report(host.play(':close'))}>Give the prize</Button>
      )}
    </>
  );
  return (
    <div class="calling" ref={useFreshFocus([panel, view.prize].join())} tabIndex={-1}>
      <CallerDisplay view={view} news={news} />
      {isEnded ? <EndedControls {...props} /> : <Controls {...{ host, view, interrupt }} />}
      {panel === 'check' && <CheckDialog {...{ host, onClose }} choice={form.hall.choice} />}
      {panel === 'take-back' && (
        <TakeBackDialog {...{ view, onClose }} play={(move) => report(host.play(move))} />
      )}
    </div>
  );
}

interface ControlsProps {
  readonly host: Host<'bingo'>;
  readonly view: BingoView;
  readonly interrupt: (panel: 'check' | 'take-back') => void;
}

function Controls({ host, view, interrupt }: ControlsProps) {
  const { seconds, phase } = host.room;
  const [isByHand, setByHand] = useState(false);
  const { speak } = useValue(voiceSettings);
  const setPace = usePace(host);
  const pace = seconds ?? (isByHand ? 'hand' : 'tap');
  const item = view.format.kind === 'words' ? 'word' : 'ball';
  const canCall = !isClaimed(view) && view.called.length < view.format.balls;
  const isPaused = phase === 'paused';
  const isTyping = pace === 'hand' && !isPaused;

  function advance() {
    report(isPaused ? host.resume() : seconds ? host.pause() : host.play(''));
  }
  useKeys((key) => {
    const advances = canCall && !isTyping && DRAW_KEYS.includes(key);
    if (advances) advance();
    return advances;
  });

  function sayAgain({ currentTarget }: MouseEvent) {
    sayCall(view);
    // The space bar must draw next, and not say it once more.
    (currentTarget as HTMLElement).closest<HTMLElement>('.calling')?.focus();
  }

  function choosePace(chosen: Pace) {
    setByHand(chosen === 'hand');
    setPace(typeof chosen === 'number' ? chosen : null);
  }

  return (
    <div class="caller-controls">
      <div class="caller-main">
        {isTyping ? (
          <HandEntry item={item} play={(move) => host.play(move)} />
        ) : (
          <Button look="primary large" disabled={!canCall} onClick={advance}>
            {isPaused ? 'Resume' : seconds ? 'Pause' : `Draw a ${item}`}
          </Button>
        )}
      </div>
      <Select<Pace> label="Pace" value={pace} options={PACES} onChange={choosePace} />
      <div class="caller-others">
        <Button onClick={() => interrupt('check')}>Check a card</Button>
        <Button disabled={view.called.length === 0} onClick={() => interrupt('take-back')}>
          Take back
        </Button>
        {speak && (
          <Button disabled={view.called.length === 0} onClick={sayAgain}>
            Say again
          </Button>
        )}
        <Button onClick={() => askToEnd(host)}>End game</Button>
      </div>
    </div>
  );
}
