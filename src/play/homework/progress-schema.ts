import * as v from 'valibot';
import { countSchema, listRunSchema } from '../list-run/list-run.ts';

const movesSchema = v.array(v.string());

export const progressSchema = v.object({
  name: v.string(),
  run: listRunSchema,
  /** The moves on the current word. */
  moves: movesSchema,
  /** The current word's hint: one of its letters, and the letter's place, from 1. */
  hint: v.optional(v.object({ place: countSchema, letter: v.string() })),
  /** What the board holds that is not yet a move, such as a half-typed guess. */
  draft: v.optional(v.record(v.string(), v.unknown())),
  /** For each word of the list, the pupil's first try once it is over. Only these are marked. */
  firstTries: v.array(v.nullable(v.object({ moves: movesSchema, isHinted: v.boolean() }))),
  /** The day on which the last first try ended. */
  finishedOn: v.optional(v.string()),
});

/** One pupil's way through one assignment. The run has no current word once there is nothing left to play. */
export type Progress = v.InferOutput<typeof progressSchema>;

export function countTried({ firstTries }: Progress): number {
  return firstTries.filter(Boolean).length;
}
