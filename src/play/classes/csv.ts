import { t } from '../../i18n/messages.ts';
import { toCsv } from '../../words/write-csv.ts';
import { percentOf, scoreOf, unpackMark } from './marks.ts';
import type { SchoolClass, Task } from './school-class.ts';
import { scoreIn, sheetOf, sortedPupils } from './summaries.ts';

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
/** What a spreadsheet would turn into a number, a date, a time or a truth value: "007", "1e5", "April 2". */
const NOT_READ_AS_TEXT = new RegExp(
  `^(true|false|\\P{L}*\\d\\P{L}*(e[+-]?\\d+|[ap]m)?|(?=.*\\d)\\P{L}*${MONTH}\\P{L}*)$`,
  'iu',
);

/** `toCsv` guards what would be a formula. */
function asText(text: string): string {
  return NOT_READ_AS_TEXT.test(text) && !/^[=+\-@]/.test(text) ? `'${text}` : text;
}

const yesNo = (value: boolean) => (value ? t('yes') : t('no'));

/** A row for each pupil and a column for each word: 1 if it was found on the first try, and 0 if not. */
export function sheetCsv(schoolClass: SchoolClass, task: Task, separator: string): string {
  const { rows, missing, words, total } = sheetOf(schoolClass, task);
  const headings = [
    t('Name'),
    t('Handed in'),
    t('Date'),
    t('Late', {}, 'homework'),
    t('Found', {}, 'number of words'),
    t('Played', {}, 'number of words'),
    t('Percent'),
    t('Hints'),
  ];
  const header = [...headings, ...task.entries.map(({ word }) => asText(word))];
  const handedIn = rows.map(({ name, date, isLate, score, marks }) => [
    asText(name),
    yesNo(true),
    date,
    yesNo(isLate),
    score.found,
    score.played,
    percentOf(score) ?? '',
    marks.filter((mark) => mark !== null && unpackMark(mark).isHinted).length,
    ...task.entries.map((_, index) =>
      typeof marks[index] === 'number' ? scoreOf([marks[index]]).found : '',
    ),
  ]);
  const absent = missing.map((name) => [asText(name), yesNo(false), ...header.slice(2).map(() => '')]);
  const totals = [t('Whole class'), '', '', '', total.found, total.played, percentOf(total) ?? '', ''];
  return toCsv([header, ...handedIn, ...absent, [...totals, ...words.map(({ found }) => found)]], separator);
}

/** A row for each pupil and a column for each task, with the percentage of words found. */
export function classCsv(schoolClass: SchoolClass, separator: string): string {
  const { tasks } = schoolClass;
  const header = [
    t('Name'),
    t('Overall percent'),
    ...tasks.map(({ title, date }) => asText(`${title} (${date})`)),
  ];
  const rows = sortedPupils(schoolClass).map((pupil) => [
    asText(pupil.name),
    ...[tasks, ...tasks.map((task) => [task])].map((some) => percentOf(scoreIn([pupil], some)) ?? ''),
  ]);
  return toCsv([header, ...rows], separator);
}
