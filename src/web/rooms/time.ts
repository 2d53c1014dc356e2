import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/messages.ts';

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Under a minute it has tenths, which show why one of two quick players is ahead. */
export function formatDuration(ms: number): string {
  const tenths = Math.round(ms / 100);
  if (tenths >= 600) return formatClock(Math.round(ms / 1000));
  return t('{seconds} s', { seconds: formatNumber(tenths / 10, { minimumFractionDigits: 1 }) });
}
