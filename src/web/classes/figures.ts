import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/messages.ts';
import { percentOf, type Score } from '../../play/classes/marks.ts';
import type { SchoolClass, Task } from '../../play/classes/school-class.ts';
import { countHandedIn } from '../../play/classes/summaries.ts';
import { shortDate } from '../homework/dates.ts';

// A class's table has 1,400 cells, and formatting a number through Intl is slow.
const percentTexts = new Map<number, string>();

/** A dash where nothing was played. */
export function percentText(percent: number | undefined): string {
  if (percent === undefined) return '–';
  const text = percentTexts.get(percent) ?? formatNumber(percent / 100, { style: 'percent' });
  percentTexts.set(percent, text);
  return text;
}

export function scoreText({ found, played }: Score): string {
  return t('{found, number} of {played, number}', { found, played });
}

/** Shades a cell. The figure is always written too. */
export function bandOf(score: Score): 'low' | 'middle' | 'high' | undefined {
  const percent = percentOf(score);
  if (percent === undefined) return undefined;
  return percent < 50 ? 'low' : percent < 80 ? 'middle' : 'high';
}

export function handedInText(schoolClass: SchoolClass, task: Task): string {
  const [count, total] = [countHandedIn(schoolClass, task), schoolClass.pupils.length];
  if (count === 0) return t('Nobody has handed in yet');
  return task.kind === 'room'
    ? t('{count, number} of {total, number} took part', { count, total })
    : t('{count, number} of {total, number} handed in', { count, total });
}

/** Homework and a room on one list have the same title. */
export function kindAndDate({ kind, date }: Task): string {
  return `${kind === 'room' ? t('Room') : t('Homework')} · ${shortDate(date)}`;
}
