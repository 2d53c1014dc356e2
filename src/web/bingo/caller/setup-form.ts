import * as v from 'valibot';
import { msg } from '../../../i18n/messages.ts';
import { stored } from '../../storage/stored.ts';
import { choiceOfId, NEW_CARDS } from '../cards/card-choice.ts';
import { printedCount } from '../cards/printed.ts';
import { gameFormSchema } from './game-form.ts';

const schema = v.object({ ...gameFormSchema.entries, players: v.optional(v.number()) });

type SetupForm = v.InferOutput<typeof schema>;

export const setupForm = stored<SetupForm>({
  name: 'caller-form',
  title: msg("Caller's set-up"),
  format: 1,
  schema,
  fallback: { choice: NEW_CARDS },
});

export function changeSetup(change: Partial<SetupForm>): void {
  setupForm.update((form) => ({ ...form, ...change }));
}

export function chooseCards(id: string): void {
  changeSetup({ choice: choiceOfId(id), players: printedCount(id), prizes: undefined });
}
