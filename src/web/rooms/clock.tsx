import { useEffect, useState } from 'preact/hooks';
import type { Member } from '../../client/member.ts';
import { t } from '../../i18n/messages.ts';
import { formatClock } from './time.ts';

const TICK_MS = 250;
const WARNING_SECONDS = 10;

/** Counts down the room's clock, or else to `due`, a time on the server's clock. */
export function Clock({ member, due }: { member: Member; due?: number }) {
  function read() {
    const ms = due === undefined ? member.msLeft : member.msUntil(due);
    return ms === undefined ? undefined : Math.ceil(ms / 1000);
  }
  const [, setShown] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => setShown(read()), TICK_MS);
    return () => clearInterval(timer);
  }, [member, due]);
  const seconds = read();
  if (seconds === undefined) return null;
  return (
    <b
      class={
        seconds <= WARNING_SECONDS && member.room.phase === 'playing' ? 'room-clock warning' : 'room-clock'
      }
      role="timer"
      aria-label={t('Time left')}
    >
      {formatClock(seconds)}
    </b>
  );
}
