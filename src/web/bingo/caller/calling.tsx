import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { BarButton, FullScreenButton, useAwakeScreen, VOICE_DRAWING } from './big-screen.tsx';
import { CheckDialog } from './check-dialog.tsx';
import { Controls, type Panel } from './controls.tsx';
import { CallerDisplay } from './display.tsx';
import { awardsOf, currentEvening, type Evening, makeMove } from './evening.ts';
import { describeAward, EveningDialog } from './evening-dialog.tsx';
import { NextGameDialog } from './next-game-dialog.tsx';
import { callerSettings } from './settings.ts';
import { hush, sayChange } from './speech.ts';
import { Standings } from './standings.tsx';
import { TakeBackDialog } from './take-back-dialog.tsx';
import { VoiceFields } from './voice-fields.tsx';

/** Makes a move in the evening as it stands now, and says it aloud at once: within the tap, if there was one. */
function play(move: string): Outcome {
  const evening = currentEvening.get();
  if (!evening) return { ok: true };
  const before = evening.session.view;
  const played = makeMove(evening, move);
  sayChange(evening.session.view, before);
  return played;
}

export function Calling({ evening }: { evening: Evening }) {
  const { view } = evening.session;
  const { standings } = useValue(callerSettings);
  const [panel, setPanel] = useState<Panel>();
  const stage = useRef<HTMLDivElement>(null);
  // The space bar must draw again, and not press whichever button was used last.
  const refocus = () => stage.current?.querySelector<HTMLElement>('.caller-main :is(input, button)')?.focus();
  useAwakeScreen();
  useLayoutEffect(() => hush, []);
  useLayoutEffect(() => {
    if (!panel) refocus();
  }, [panel]);

  const onClose = () => setPanel(undefined);
  const award = awardsOf(evening).findLast(({ game }) => game === evening.game);
  const isClaimed = view.prizes.some(({ closed, winners }) => !closed && winners.length > 0);
  const actions = (
    <>
      <BarButton label="Voice" path={VOICE_DRAWING} onClick={() => setPanel('voice')} />
      <BarButton
        label="Evening"
        path="M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5m8-5h4c0 3-1 5-4 5m-4 3v6m-4 0h8"
        onClick={() => setPanel('evening')}
      />
      <FullScreenButton onUsed={refocus} />
    </>
  );
  return (
    <Page title={`Game ${evening.game}`} accent="bingo" layout="stage" actions={actions}>
      <div class="calling" ref={stage}>
        <CallerDisplay view={view} news={award && !isClaimed ? describeAward(award) : undefined} />
        {standings && <Standings evening={evening} />}
        <Controls
          session={evening.session}
          isInterrupted={panel !== undefined}
          {...{ play, refocus }}
          open={setPanel}
        />
      </div>
      {panel === 'check' && <CheckDialog {...{ evening, play, onClose }} />}
      {panel === 'take-back' && <TakeBackDialog {...{ view, play, onClose }} />}
      {panel === 'evening' && (
        <EveningDialog {...{ evening, onClose }} onNextGame={() => setPanel('next-game')} />
      )}
      {panel === 'next-game' && <NextGameDialog {...{ evening, onClose }} />}
      {panel === 'voice' && (
        <Dialog title="Voice" onClose={onClose}>
          <VoiceFields lang={view.format.kind === 'words' ? view.lang : undefined} />
        </Dialog>
      )}
    </Page>
  );
}
