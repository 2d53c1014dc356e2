import * as v from 'valibot';
import { stored } from '../../storage/stored.ts';
import { cardChoiceSchema, choiceOfId, NEW_CARDS } from '../cards/card-choice.ts';
import { printedAs } from '../cards/printed.ts';

const schema = v.object({
  choice: cardChoiceSchema,
  players: v.optional(v.number()),
  /** With none, the format's usual prizes. */
  prizes: v.optional(v.array(v.string())),
  byClue: v.optional(v.boolean()),
  lastBall: v.optional(v.boolean()),
});

export type SetupForm = v.InferOutput<typeof schema>;

export const setupForm = stored<SetupForm>({
  name: 'caller-form',
  title: "The caller's set-up",
  format: 1,
  schema,
  fallback: { choice: NEW_CARDS },
});

export function changeSetup(change: Partial<SetupForm>): void {
  setupForm.update((form) => ({ ...form, ...change }));
}

export function chooseCards(id: string): void {
  changeSetup({ choice: choiceOfId(id), players: printedAs(id)?.last, prizes: undefined });
}
