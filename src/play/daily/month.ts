import { dayNumber } from './calendar.ts';

/** The dates of a month, which is YYYY-MM, and how many days of its first week come before them. Weeks start on Monday. */
export function monthGrid(month: string): { offset: number; dates: string[] } {
  const dates = Array.from({ length: 31 }, (_, index) => `${month}-${String(index + 1).padStart(2, '0')}`);
  return {
    // Day 0 was a Monday.
    offset: (dayNumber(`${month}-01`) ?? 0) % 7,
    dates: dates.filter((date) => dayNumber(date) !== undefined),
  };
}

export function addMonths(month: string, count: number): string {
  const total = Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1 + count;
  return `${String(Math.floor(total / 12)).padStart(4, '0')}-${String((total % 12) + 1).padStart(2, '0')}`;
}
