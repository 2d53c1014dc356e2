import * as v from 'valibot';
import { stored } from '../../storage/stored.ts';

const schema = v.object({
  /** Seconds between calls, or who draws them. */
  pace: v.optional(v.union([v.picklist(['tap', 'hand']), v.pipe(v.number(), v.minValue(1))]), 'tap'),
  standings: v.optional(v.boolean(), false),
});

type CallerSettings = v.InferOutput<typeof schema>;
export type Pace = CallerSettings['pace'];

export const PACES: readonly (readonly [Pace, string])[] = [
  ['tap', 'Draw by tap'],
  ['hand', 'Enter by hand'],
  ...[3, 5, 8, 12, 20, 30].map((seconds) => [seconds, `Every ${seconds} seconds`] as const),
];

/** A presenter's remote sends the last two. */
export const DRAW_KEYS = [' ', 'Enter', 'ArrowRight', 'PageDown'];

export const callerSettings = stored({
  name: 'caller',
  title: "The caller's pace",
  format: 1,
  schema,
  fallback: v.getDefaults(schema),
});

export function setCaller(change: Partial<CallerSettings>): void {
  callerSettings.update((now) => ({ ...now, ...change }));
}
