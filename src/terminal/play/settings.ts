import * as v from 'valibot';
import { booleanField, oneOf, strictFields, wholeNumber } from '../../core/validate.ts';
import { MAX_TEAMS } from '../../play/teams.ts';
import { CLUE_MODES } from '../flags/play-flags.ts';

const flagValue = v.union([v.string(), v.number(), v.boolean(), v.array(v.string())]);

export const settingsSchema = strictFields({
  /** The flags that say what is dealt. A list is named by its file, and read again when it is needed. */
  rules: v.record(v.string(), v.optional(flagValue)),
  ask: v.optional(booleanField('ask')),
  gentle: v.optional(booleanField('gentle')),
  showClue: v.optional(oneOf('showClue', CLUE_MODES)),
  teams: v.optional(wholeNumber('teams', 2, MAX_TEAMS)),
});

/** What stays the same from one game at the terminal to the next. */
export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;
export type RuleFlags = Settings['rules'];
