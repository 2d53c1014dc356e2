import { t } from '../../../i18n/messages.ts';
import type { Programme } from './programme.ts';

/** To check the claim and hand the prize over. */
const MINUTES_PER_PRIZE = 1;
/** To turn the page and announce the game. */
const MINUTES_PER_GAME = 1;

export interface Timetable {
  /** By item, in whole minutes. `start` counts from the start of the evening. */
  readonly slots: readonly { readonly start: number; readonly minutes: number }[];
  readonly minutes: number;
}

/** `calls` has the expected calls of each game, by its id. With any of them missing there is no timetable. */
export function timetableOf(
  { items, secondsPerCall }: Programme,
  calls: Readonly<Record<string, number>>,
): Timetable | undefined {
  const slots = [];
  let start = 0;
  for (const item of items) {
    let minutes = item.kind === 'interval' ? item.minutes : 0;
    if (item.kind === 'game') {
      const count = calls[item.id];
      if (count === undefined) return undefined;
      minutes =
        Math.round((count * secondsPerCall) / 60) + item.prizes.length * MINUTES_PER_PRIZE + MINUTES_PER_GAME;
    }
    slots.push({ start, minutes });
    start += minutes;
  }
  return { slots, minutes: start };
}

/** "1 h 25 min". */
export function formatMinutes(total: number): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return hours > 0 ? t('{hours} h {minutes} min', { hours, minutes }) : t('{minutes} min', { minutes });
}
