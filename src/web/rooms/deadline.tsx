import type { Member } from '../../client/member.ts';
import { regionalLocale } from '../../i18n/locale.ts';
import { t } from '../../i18n/messages.ts';
import { Clock } from './clock.tsx';

const MAX_COUNTDOWN_MS = 4 * 3_600_000;

/** When a self-paced room ends: a countdown, or a date while that is far off. */
export function Deadline({ member }: { member: Member }) {
  const { msLeft = 0 } = member;
  if (msLeft <= MAX_COUNTDOWN_MS) return <Clock member={member} />;
  const date = new Date(Date.now() + msLeft).toLocaleString(regionalLocale(), {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  return <p class="soft">{t('Open until {date}', { date })}</p>;
}
