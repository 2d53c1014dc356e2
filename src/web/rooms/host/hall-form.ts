import * as v from 'valibot';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { gameFormSchema, ruleOptions } from '../../bingo/caller/game-form.ts';
import type { ChosenCards } from '../../bingo/cards/card-choice.ts';
import { printedCount } from '../../bingo/cards/printed.ts';

export const hallFormSchema = v.object({
  ...gameFormSchema.entries,
  /** How many cards each phone gets. */
  cards: v.optional(v.number()),
  /** With none, as many as this device knows to have been printed. */
  paper: v.optional(v.number()),
});

export type HallForm = v.InferOutput<typeof hallFormSchema>;

export function hallSetup(hall: HallForm, chosen: Result<ChosenCards> | undefined): Result<Setup> {
  if (!chosen) return refuse('no-cards', msg('Type the ID from the foot of any printed card.'));
  if (!chosen.ok) return chosen;
  const { choice, cards, paper = printedCount(choice.id) } = hall;
  const { series, words, lang } = chosen.value.options;
  const rules = ruleOptions(hall, chosen.value);
  if (choice.source !== 'new') {
    // A guess would deal a phone a card that someone holds on paper.
    return paper === undefined
      ? refuse('no-cards', msg('Fill in “Paper cards in play”, so that phones get other cards.'))
      : ok({ game: 'bingo', cards, paper, options: { ...rules, series, words, lang } });
  }
  // With no series named, each game deals new cards.
  const { kind, size, free } = choice;
  const format = kind === 'words' ? { words, lang, size, free } : { balls: kind };
  return ok({ game: 'bingo', cards, options: { ...rules, ...format } });
}
