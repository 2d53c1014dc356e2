import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Member } from '../../client/member.ts';
import type { Outcome, Result } from '../../core/result.ts';
import type { RoomState } from '../../rooms/protocol.ts';
import { notify } from '../ui/notices.tsx';

import { WAYS } from './ways.ts';

const TICK_MS = 250;
const HURRY_SECONDS = 10;

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function roundName({ mode, match: { round, rounds } }: RoomState): string {
  if (rounds === 1) return WAYS[mode].title;
  return rounds === null ? `Round ${round}` : `Round ${round} of ${rounds}`;
}

export function isMatchOver({ phase, match }: RoomState): boolean {
  return phase === 'ended' && match.round === match.rounds;
}

export function Clock({ member }: { member: Member }) {
  const read = () => (member.msLeft === undefined ? undefined : Math.ceil(member.msLeft / 1000));
  const [, setShown] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => setShown(read()), TICK_MS);
    return () => clearInterval(timer);
  }, [member]);
  const seconds = read();
  if (seconds === undefined) return null;
  return (
    <b class={seconds <= HURRY_SECONDS ? 'room-clock hurry' : 'room-clock'} role="timer">
      <span class="unseen">Time left: </span>
      {minutesAndSeconds(seconds)}
    </b>
  );
}

/** Takes the place of the page's title, so that the board stays in sight and in place. */
export function Interruption({ member }: { member: Member }) {
  const text = member.online ? member.room.phase === 'paused' && 'Paused' : 'Reconnecting…';
  return (
    <p class="room-interruption" role="status">
      {text}
    </p>
  );
}

/** Says why an action was refused. One that came too late was a second press, and needs no word. */
export async function report(acting: Promise<Outcome | Result<unknown>>): Promise<void> {
  const outcome = await acting;
  if (!outcome.ok && !['too-late', 'closed'].includes(outcome.code)) notify(outcome.message);
}

/** Gives the focus to an element when the screen changes under the keyboard. */
export function useFreshFocus(screen: unknown): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!document.querySelector('dialog[open]')) frame.current?.focus({ preventScroll: true });
  }, [screen]);
  return frame;
}
