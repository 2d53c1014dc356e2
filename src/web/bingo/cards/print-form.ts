import * as v from 'valibot';
import { msg } from '../../../i18n/messages.ts';
import { PAPERS, PER_PAGE } from '../../../print/job.ts';
import { stored } from '../../storage/stored.ts';
import { cardChoiceSchema, NEW_CARDS } from './card-choice.ts';

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/;

const schema = v.object({
  choice: cardChoiceSchema,
  count: v.optional(v.number()),
  from: v.optional(v.number()),
  perPage: v.optional(v.picklist(PER_PAGE)),
  paper: v.picklist(PAPERS),
  title: v.string(),
  callerSheet: v.boolean(),
});

export type PrintForm = v.InferOutput<typeof schema>;

export const printForm = stored<PrintForm>({
  name: 'cards-form',
  title: msg('Choice of cards to print'),
  format: 1,
  schema,
  fallback: {
    choice: NEW_CARDS,
    paper: LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4',
    title: '',
    callerSheet: false,
  },
});

export function changeForm(change: Partial<PrintForm>): void {
  printForm.update((form) => ({ ...form, ...change }));
}
