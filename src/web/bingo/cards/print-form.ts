import * as v from 'valibot';
import { CARD_FACES } from '../../../games/bingo/card.ts';
import { msg } from '../../../i18n/messages.ts';
import { PER_PAGE } from '../../../print/job.ts';
import { PAPERS, paperOfRegion } from '../../../print/paper.ts';
import { stored } from '../../storage/stored.ts';
import { cardChoiceSchema, NEW_CARDS } from './card-choice.ts';

const schema = v.object({
  choice: cardChoiceSchema,
  count: v.optional(v.number()),
  from: v.optional(v.number()),
  perPage: v.optional(v.picklist(PER_PAGE)),
  paper: v.picklist(PAPERS),
  title: v.string(),
  callerSheet: v.boolean(),
  games: v.optional(v.number()),
  newPage: v.optional(v.boolean()),
  show: v.optional(v.picklist(CARD_FACES)),
  freeText: v.optional(v.string()),
  columnLetters: v.optional(v.string()),
});

export type PrintForm = v.InferOutput<typeof schema>;

export const printForm = stored<PrintForm>({
  name: 'cards-form',
  title: msg('Choice of cards to print'),
  format: 1,
  schema,
  fallback: {
    choice: NEW_CARDS,
    paper: paperOfRegion(navigator.language),
    title: '',
    callerSheet: false,
  },
});

/** A data address, or empty. It is apart from the form, which is written again at every key. */
export const cardLogo = stored<string>({
  name: 'cards-logo',
  title: msg('Logo for cards'),
  format: 1,
  schema: v.pipe(v.string(), v.regex(/^(data:image\/(png|jpeg);base64,|$)/)),
  fallback: '',
});

export function changeForm(change: Partial<PrintForm>): void {
  printForm.update((form) => ({ ...form, ...change }));
}
