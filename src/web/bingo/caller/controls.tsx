import { useLayoutEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import type { SessionOf } from '../../../games/games.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { HandEntry } from './hand-entry.tsx';
import { callerSettings, DRAW_KEYS, PACES, setCaller } from './settings.ts';
import { isTalking, sayCall, voiceSettings } from './speech.ts';

const LISTEN_MS = 500;

export type Panel = 'check' | 'take-back' | 'evening' | 'next-game' | 'voice';

interface ControlsProps {
  readonly session: SessionOf<'bingo'>;
  /** Stops the timer until the host starts it again. */
  readonly isInterrupted: boolean;
  readonly play: (move: string) => Outcome;
  readonly open: (panel: Panel) => void;
  readonly refocus: () => void;
}

export function Controls({ session, isInterrupted, play, open, refocus }: ControlsProps) {
  const { view, status } = session;
  const { pace } = useValue(callerSettings);
  const { speak } = useValue(voiceSettings);
  const [isStarted, setStarted] = useState(false);
  const item = view.format.kind === 'words' ? 'word' : 'ball';
  const canDraw = status === 'playing' && view.called.length < view.format.balls;
  const isTimed = typeof pace === 'number';
  const isRunning = isStarted && isTimed && canDraw && !isInterrupted;

  useLayoutEffect(() => {
    if (!isRunning) return setStarted(false);
    let timer = setTimeout(function draw() {
      if (isTalking()) timer = setTimeout(draw, LISTEN_MS);
      else play('');
    }, pace * 1000);
    return () => clearTimeout(timer);
  }, [isRunning, pace, view.called.length]);

  function advance() {
    if (!isRunning) play('');
    setStarted(isTimed && !isRunning);
  }

  useKeys((key) => {
    const draws = canDraw && pace !== 'hand' && DRAW_KEYS.includes(key);
    if (draws) advance();
    return draws;
  });

  function sayAgain() {
    sayCall(view);
    refocus();
  }

  function main() {
    const button = (label: string, onClick: () => void) => (
      <Button look="primary large" onClick={onClick}>
        {label}
      </Button>
    );
    if (status !== 'playing') return button('Next game', () => open('next-game'));
    if (!canDraw) return button('Check the claims', () => open('check'));
    if (pace === 'hand') return <HandEntry item={item} play={play} />;
    return button(isRunning ? 'Pause' : isTimed ? 'Start the timer' : `Draw a ${item}`, advance);
  }

  const hasCalls = view.called.length > 0;
  return (
    <div class="caller-controls">
      <div class="caller-main">{main()}</div>
      <Select label="Pace" value={pace} options={PACES} onChange={(chosen) => setCaller({ pace: chosen })} />
      <div class="caller-others">
        <Button onClick={() => open('check')}>Check a card</Button>
        <Button disabled={!hasCalls || status !== 'playing'} onClick={() => open('take-back')}>
          Take back
        </Button>
        {speak && (
          <Button disabled={!hasCalls} onClick={sayAgain}>
            Say again
          </Button>
        )}
      </div>
    </div>
  );
}
