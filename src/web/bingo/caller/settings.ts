import * as v from 'valibot';
import { msg } from '../../../i18n/messages.ts';
import { stored } from '../../storage/stored.ts';

const schema = v.object({
  /** Seconds between calls, or who draws them. */
  pace: v.optional(v.union([v.picklist(['tap', 'hand']), v.pipe(v.number(), v.minValue(1))]), 'tap'),
  standings: v.optional(v.boolean(), false),
});

type CallerSettings = v.InferOutput<typeof schema>;
export type Pace = CallerSettings['pace'];

export const callerSettings = stored({
  name: 'caller',
  title: msg("Caller's pace"),
  format: 1,
  schema,
  fallback: v.getDefaults(schema),
});

export function setCaller(change: Partial<CallerSettings>): void {
  callerSettings.update((now) => ({ ...now, ...change }));
}
