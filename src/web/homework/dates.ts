import { regionalLocale } from '../../i18n/locale.ts';
import { t } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';

export const today = () => localDate(new Date());

function format(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T12:00`).toLocaleDateString(regionalLocale(), options);
}

export function shortDate(date: string): string {
  return format(date, { day: 'numeric', month: 'short' });
}

export function dueText(date: string): string {
  return t('Due {date}', { date: format(date, { weekday: 'long', day: 'numeric', month: 'long' }) });
}
