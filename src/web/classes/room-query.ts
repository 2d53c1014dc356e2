import { dayNumber } from '../../play/daily/calendar.ts';
import type { Assignment } from '../../play/homework/assignment.ts';
import type { WordSource } from '../lists/word-source.ts';

const DEFAULT_DAYS = 7;
const MAX_DAYS = 60;

/** The query with which `#/host` sets up the same assignment as a self-paced room. */
export function roomQuery(
  { title, settings, due, entries }: Assignment,
  source: WordSource,
  classId: string,
  today: string,
): Record<string, string> {
  const { game, lives, limit, picture, clue, listen, earlyReader } = settings;
  // The room stays open through the day on which the work is due.
  const days = due ? (dayNumber(due) ?? 0) - (dayNumber(today) ?? 0) + 1 : DEFAULT_DAYS;
  const fields = {
    mode: 'paced',
    ...source,
    ...{ game, picture, clue, title, class: classId },
    ...(game === 'hangman' ? { lives } : { limit }),
    listen: listen && game === 'hangman' ? 1 : undefined,
    early: earlyReader ? 1 : undefined,
    rounds: entries.length,
    days: Math.min(Math.max(days, 1), MAX_DAYS),
  };
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}
