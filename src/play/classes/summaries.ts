import { type Entry, lowerCaseFor } from '../../words/entry.ts';
import { type Score, scoreOf, unpackMark } from './marks.ts';
import type { Pupil, SchoolClass, Submission, Task } from './school-class.ts';

const MAX_HARDEST_WORDS = 12;
/** Secrets of the other games, such as "4271" and "A1 C3". */
const NOT_A_WORD = /^\P{L}*$|^([a-z]\d+[\s,]*)+$/iu;

export function sortedPupils({ pupils }: SchoolClass): Pupil[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...pupils].sort((a, b) => compare(a.name, b.name));
}

interface SheetRow extends Submission {
  readonly name: string;
  readonly score: Score;
  readonly isLate: boolean;
}

/** One task: a row for each pupil who did it, a score for each word, and the names of those who did not. */
export function sheetOf(schoolClass: SchoolClass, task: Task) {
  const due = task.kind === 'homework' ? task.due : undefined;
  const rows: SheetRow[] = [];
  const missing: string[] = [];
  for (const { name, submissions } of sortedPupils(schoolClass)) {
    const submission = submissions[task.id];
    if (!submission) missing.push(name);
    else
      rows.push({
        ...submission,
        name,
        score: scoreOf(submission.marks),
        isLate: !!due && submission.date > due,
      });
  }
  const words = task.entries.map((_, index) => scoreOf(rows.map(({ marks }) => marks[index])));
  return { rows, missing, words, total: sumOf(words) };
}

function sumOf(scores: readonly Score[]): Score {
  return scores.reduce(
    (sum, { found, played }) => ({ found: sum.found + found, played: sum.played + played }),
    {
      found: 0,
      played: 0,
    },
  );
}

/** The score of one pupil or of several, over some tasks. */
export function scoreIn(pupils: readonly Pupil[], tasks: readonly Task[]): Score {
  return sumOf(
    pupils.flatMap(({ submissions }) => tasks.map(({ id }) => scoreOf(submissions[id]?.marks ?? []))),
  );
}

export function countHandedIn({ pupils }: SchoolClass, task: Task): number {
  return pupils.filter(({ submissions }) => submissions[task.id]).length;
}

interface HardWord extends Score {
  readonly entry: Entry;
}

/**
 * The words of `tasks` that were missed most often, hardest first. A list has one language, so only the
 * tasks in the language of the latest one count. Words that nobody missed are left out.
 */
export function hardestWords(pupils: readonly Pupil[], tasks: readonly Task[]) {
  const played = tasks.filter(({ id }) => pupils.some(({ submissions }) => submissions[id]));
  const lang = played.at(-1)?.lang ?? 'en';
  const keyOf = lowerCaseFor(lang);
  const totals = new Map<string, { entry: Entry; found: number; played: number; cost: number }>();
  for (const task of played.filter((other) => other.lang === lang)) {
    for (const [index, entry] of task.entries.entries()) {
      if (task.kind === 'room' && NOT_A_WORD.test(entry.word)) continue;
      const total = totals.get(keyOf(entry.word)) ?? { entry, found: 0, played: 0, cost: 0 };
      total.entry = { ...total.entry, ...entry };
      totals.set(keyOf(entry.word), total);
      for (const { submissions } of pupils) {
        const packed = submissions[task.id]?.marks[index];
        if (typeof packed !== 'number') continue;
        const { isFound, cost } = unpackMark(packed);
        total.played++;
        total.found += Number(isFound);
        total.cost += cost;
      }
    }
  }
  const words: HardWord[] = [...totals.values()]
    .filter(({ found, played }) => found < played)
    .sort((a, b) => a.found / a.played - b.found / b.played || b.cost / b.played - a.cost / a.played)
    .slice(0, MAX_HARDEST_WORDS);
  return { lang, words };
}
