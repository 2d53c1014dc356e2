import * as v from 'valibot';
import { counted, listed } from '../../core/text.ts';
import { booleanField, singleLine, strictFields, wholeNumber } from '../../core/validate.ts';

const MOST_NAMED = 30;
const count = wholeNumber('A count', 0, 1e9);

export const courseSchema = strictFields({
  /** How many words the list holds, where one is dealt. */
  size: v.optional(wholeNumber('The size of the list', 1, 1e9)),
  /** The first of the seed's rounds that has not been dealt. */
  fresh: count,
  /** While missed words are played again: the rounds of those still to come. */
  again: v.optional(v.array(count)),
  /** The words finished since the list, or its missed words, began. */
  played: v.array(strictFields({ round: count, word: singleLine('A word', 1000), won: booleanField('won') })),
  /** Each team's points from finished words. */
  points: v.array(count),
  /** The winners of the evening's finished bingo games, a line each. */
  winners: v.array(singleLine('A winner', 10_000)),
});

/** How far a sitting has come. A missed word is kept as its round, which deals the same puzzle again. */
export type Course = Readonly<v.InferOutput<typeof courseSchema>>;

export function newCourse(size?: number): Course {
  return { size, fresh: 1, played: [], points: [], winners: [] };
}

/** How many words this pass through the list holds, once `finished` says whether the latest is over. */
export function passLength({ size, again, played }: Course, finished: boolean): number | undefined {
  return again ? played.length + again.length + Number(!finished) : size;
}

/** Whether the word just finished was the last of the list, or of its missed words. */
export function isUsedUp(course: Course): boolean {
  return course.played.length === passLength(course, true);
}

export function missedWords({ played }: Course): Course['played'] {
  return played.filter(({ won }) => !won);
}

/** The round to deal next, and the course once it is dealt. */
export function advance(course: Course, toMissed = false): { round: number; course: Course } {
  const waiting = toMissed ? missedWords(course).map(({ round }) => round) : (course.again ?? []);
  const played = toMissed || isUsedUp(course) ? [] : course.played;
  const points = isUsedUp(course) && !toMissed ? [] : course.points;
  const [round, ...again] = waiting;
  return round === undefined
    ? {
        round: course.fresh,
        course: { ...course, played, points, again: undefined, fresh: course.fresh + 1 },
      }
    : { round, course: { ...course, played, again } };
}

export function listSummary(course: Course): string {
  const { length } = course.played;
  const missed = missedWords(course).map(({ word }) => word);
  const score = `You got ${length - missed.length} of ${counted(length, 'word')}.`;
  const more = missed.length - MOST_NAMED;
  const named = more > 0 ? [...missed.slice(0, MOST_NAMED), `${more} more`] : missed;
  return missed.length > 0 ? `${score} Missed: ${listed(named)}.` : score;
}
