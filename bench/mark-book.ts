// A full year's mark book. The peer is JSON.parse of the same data: the least that loading it could cost.
import { seededRandom } from '../src/core/random.ts';
import { classCsv } from '../src/play/classes/csv.ts';
import { handIn } from '../src/play/classes/hand-in.ts';
import { packMark } from '../src/play/classes/marks.ts';
import { CLASS_FORMAT, readClass, type SchoolClass } from '../src/play/classes/school-class.ts';
import { hardestWords, sheetOf } from '../src/play/classes/summaries.ts';
import { DEFAULT_SETTINGS } from '../src/play/homework/assignment.ts';
import { startHomework } from '../src/play/homework/progress.ts';
import { encodeResult, findResults } from '../src/play/homework/result.ts';
import type { Figure } from './run.ts';

const [CLASSES, PUPILS, WEEKS, WORDS] = [10, 35, 40, 20];
const PASTED = 30;
const RUNS = 5;
const MAX_MS = 200;

const random = seededRandom('mark book', 'bench');
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const randomWord = () => times(8, () => 'abcdefghijklmnopqrstuvwxyz'[random.below(26)]).join('');

function classNumbered(number: number): SchoolClass {
  const tasks = times(WEEKS, (week) => ({
    kind: 'homework' as const,
    id: String(number * WEEKS + week).padStart(10, '0'),
    date: new Date(Date.UTC(2026, 8, 1 + 7 * week)).toISOString().slice(0, 10),
    title: `Week ${week + 1}`,
    lang: 'en',
    settings: DEFAULT_SETTINGS,
    entries: times(WORDS, () => ({ word: randomWord(), clue: times(4, randomWord).join(' ') })),
  }));
  const randomMark = () => packMark({ isFound: random.below(4) > 0, isHinted: false, cost: random.below(6) });
  const pupils = times(PUPILS, (pupil) => ({
    name: `Pupil ${pupil}`,
    aliases: [],
    submissions: Object.fromEntries(
      tasks.map(({ id, date }) => [id, { date, check: randomWord(), marks: times(WORDS, randomMark) }]),
    ),
  }));
  return { format: CLASS_FORMAT, id: `class${number}`, name: `Class ${number}`, pupils, tasks };
}

/** The median CPU time, in milliseconds. */
function cpuOf(action: () => unknown): number {
  const runs = times(RUNS, () => {
    const before = process.cpuUsage();
    action();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return runs.sort((a, b) => a - b)[RUNS >> 1] as number;
}

export default async function run(): Promise<Figure[]> {
  const book = times(CLASSES, classNumbered);
  const json = JSON.stringify(book);
  const last = book.at(-1) as SchoolClass;
  const task = last.tasks.at(-1);
  if (task?.kind !== 'homework') throw new Error('The last task is homework.');
  const firstTries = task.entries.map(({ word }) => ({ moves: [...new Set(word)], isHinted: false }));
  const chat = times(PASTED, (pupil) =>
    encodeResult(task.id, { ...startHomework(task, `New ${pupil}`), firstTries, finishedOn: task.date }),
  ).join('\nHere is mine\n');

  const actions = {
    'Load and check it': () => {
      if (!JSON.parse(json).every((record: unknown) => readClass(record).ok))
        throw new Error('A class was refused.');
    },
    'One class: every sheet, the hardest words and the CSV': () => [
      last.tasks.map((other) => sheetOf(last, other)),
      hardestWords(last.pupils, last.tasks),
      classCsv(last, ','),
    ],
    [`Replay and file ${PASTED} results`]: () => {
      const found = findResults(chat);
      const added = found.ok ? handIn(book, found.value).receipts.filter(({ kind }) => kind === 'added') : [];
      if (added.length !== PASTED) throw new Error('A result was refused.');
    },
  };
  const peer = cpuOf(() => JSON.parse(json));
  return [
    {
      name: `${CLASSES} classes of ${PUPILS}, ${WEEKS} weeks of ${WORDS} words`,
      measured: `${(json.length / 1e6).toFixed(1)} MB as JSON`,
    },
    ...Object.entries(actions).map(([name, action]) => {
      const ms = cpuOf(action);
      const measured = `${ms.toFixed(0)} ms of CPU, ${(ms / peer).toFixed(1)}× JSON.parse of the book`;
      return { name, measured, target: `under ${MAX_MS} ms`, met: ms < MAX_MS };
    }),
  ];
}
