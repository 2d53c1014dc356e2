// The terminal's saves of format 1. migrate.ts says how they are converted.
import * as v from 'valibot';
import type { Session } from '../../core/session.ts';
import { countSchema, type ListRun, runFrom } from './list-run.ts';
import { sizeSchema, UNKNOWN_WORD } from './migrate.ts';

export const terminalRunSchema = v.object({
  size: v.optional(sizeSchema),
  fresh: countSchema,
  /** Set in a replay: the rounds of the words still to come. */
  again: v.optional(v.array(countSchema)),
  /** This and `points` include the current word once it is finished. */
  played: v.array(v.object({ round: countSchema, word: v.string(), won: v.boolean() })),
  points: v.array(countSchema),
  winners: v.array(v.string()),
});

/** `currentPoints` is what each team has scored on the current puzzle. */
export function fromTerminalRun(
  { size, fresh, again, played, points }: v.InferOutput<typeof terminalRunSchema>,
  session: Session,
  fallbackSeed: string,
  currentPoints: readonly number[] = [],
): ListRun {
  const isOver = session.status !== 'playing';
  const run = {
    ...runFrom(session, fallbackSeed),
    nextRound: fresh,
    points: isOver ? points.map((total, team) => Math.max(total - (currentPoints[team] ?? 0), 0)) : points,
  };
  if (!size) return run;
  const pass = again ? 1 : 0;
  const attempts = (isOver ? played.slice(0, -1) : played).map((attempt) => ({ ...attempt, pass }));
  return {
    ...run,
    lap: Math.floor(Math.max(fresh - 1, 0) / size),
    pass,
    attempts,
    current: { word: session.secret ?? UNKNOWN_WORD, round: session.meta.round ?? 0 },
    remaining: again?.length ?? Math.max(size - attempts.length - 1, 0),
    ...(again && { positions: { size, waiting: again } }),
  };
}
