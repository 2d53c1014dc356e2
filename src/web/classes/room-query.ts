import { dayNumber } from '../../play/daily/calendar.ts';
import type { Assignment } from '../../play/homework/assignment.ts';
import { callByOf } from '../../play/homework/words.ts';
import { MAX_DAYS } from '../../rooms/protocol.ts';
import type { WordSource } from '../lists/word-source.ts';

const DEFAULT_DAYS = 7;

/** The query with which `#/host` sets up the same assignment as a self-paced room. */
export function roomQuery(
  { title, settings, due, entries }: Assignment,
  source: WordSource,
  classId: string,
  today: string,
): Record<string, string> {
  const { game, lives, limit, picture, clue, hints, listen, earlyReader } = settings;
  const rules = {
    hangman: { lives, picture, clue },
    bulls: { limit, clue },
    bingo: { call: callByOf(settings) },
  };
  // The room stays open through the day on which the work is due.
  const days = due ? (dayNumber(due) ?? 0) - (dayNumber(today) ?? 0) + 1 : DEFAULT_DAYS;
  const fields = {
    mode: 'paced',
    ...source,
    ...{ game, title, class: classId },
    ...rules[game],
    hints: hints ? 1 : undefined,
    listen: listen && game === 'hangman' ? 1 : undefined,
    early: earlyReader ? 1 : undefined,
    rounds: entries.length,
    days: Math.min(Math.max(days, 1), MAX_DAYS),
  };
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}
