import { useEffect, useState } from 'preact/hooks';
import type { Member } from '../../client/member.ts';
import { t } from '../../i18n/messages.ts';
import { formatClock } from './time.ts';

const TICK_MS = 250;
const WARNING_SECONDS = 10;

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
    <b
      class={seconds <= WARNING_SECONDS ? 'room-clock warning' : 'room-clock'}
      role="timer"
      aria-label={t('Time left')}
    >
      {formatClock(seconds)}
    </b>
  );
}
