/** The part of a `Date` that tells the day and hour where the player is. */
export interface LocalTime {
  getFullYear(): number;
  getMonth(): number;
  getDate(): number;
  getHours(): number;
}

const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** The day on the player's own calendar, as YYYY-MM-DD. */
export function localDate(time: LocalTime): string {
  const padded = (part: number, width: number) => String(part).padStart(width, '0');
  return `${padded(time.getFullYear(), 4)}-${padded(time.getMonth() + 1, 2)}-${padded(time.getDate(), 2)}`;
}

/**
 * Counts days from 0001-01-01, or gives undefined for text that is no date. It counts on the calendar
 * and not in hours, because a day on which the clocks change does not have 24.
 */
export function dayNumber(date: string): number | undefined {
  const [, year = 0, month = 0, day = 0] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(date)?.map(Number) ?? [];
  const leapDays = (years: number) =>
    Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const lengths = MONTH_DAYS.with(1, 28 + leapDays(year) - leapDays(year - 1));
  if (year < 1 || day < 1 || day > (lengths[month - 1] ?? 0)) return undefined;
  const daysBeforeMonth = lengths.slice(0, month - 1).reduce((sum, length) => sum + length, 0);
  return (year - 1) * 365 + leapDays(year - 1) + daysBeforeMonth + day - 1;
}

/** Whether `now` is within the day `date`, or the hour after it, which lets a game run over midnight. */
export function isOnTime(date: string, now: LocalTime): boolean {
  const daysLate = (dayNumber(localDate(now)) ?? 0) - (dayNumber(date) ?? 0);
  return daysLate <= 0 || (daysLate === 1 && now.getHours() === 0);
}
