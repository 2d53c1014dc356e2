import type { ComponentChildren } from 'preact';
import type { Host } from '../../../client/host.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { isMatchOver, report } from '../status.tsx';
import type { ScreenProps } from './screen.ts';

export async function askToEnd(host: Host): Promise<void> {
  const { round, mode } = host.room;
  const [name, detail] =
    mode === 'hall'
      ? ['game', 'No more can be called or claimed.']
      : ['round', 'Everyone stops, and sees the answer.'];
  const isSure = await askToConfirm({ title: `End this ${name}?`, detail, yes: 'End it', no: 'Play on' });
  // It may have ended by itself behind the question.
  if (isSure && host.room.round === round && host.room.phase !== 'ended') report(host.end());
}

export function PauseButton({ host }: { host: Host }) {
  const isPaused = host.room.phase === 'paused';
  return (
    <Button
      look={isPaused ? 'primary large' : 'large'}
      onClick={() => report(isPaused ? host.resume() : host.pause())}
    >
      {isPaused ? 'Resume' : 'Pause'}
    </Button>
  );
}

export function RunningControls({ host, children }: { host: Host; children?: ComponentChildren }) {
  return (
    <div class="room-controls">
      <PauseButton host={host} />
      {children}
      <Button onClick={() => askToEnd(host)}>End the round</Button>
    </div>
  );
}

export function EndedControls({ host, form, open }: ScreenProps) {
  const { room } = host;
  const isHall = room.mode === 'hall';
  // Starting again would deal the secret that everyone has just seen.
  const needsSecret = !isHall && form.hasOwnSecret;
  const next = isHall ? 'Next game' : isMatchOver(room) ? 'Play again' : 'Next round';
  return (
    <div class="room-controls">
      <Button look="primary large" onClick={() => (needsSecret ? open('change') : report(host.start()))}>
        {needsSecret ? 'Next secret' : next}
      </Button>
      <Button onClick={() => open('results')}>Results</Button>
      {!needsSecret && <Button onClick={() => open('change')}>Another game</Button>}
    </div>
  );
}
