import * as v from 'valibot';
import { CARD_FACES } from '../../../games/bingo/card.ts';
import type { BingoOptions } from '../../../games/bingo/puzzle.ts';
import { type ChosenCards, cardChoiceSchema } from '../cards/card-choice.ts';

/** What the caller's set-up and a hall's have in common. */
export const gameFormSchema = v.object({
  choice: cardChoiceSchema,
  /** With none, the format's usual prizes. */
  prizes: v.optional(v.array(v.string())),
  byClue: v.optional(v.boolean()),
  show: v.optional(v.picklist(CARD_FACES)),
  byPicture: v.optional(v.boolean()),
  skipUnused: v.optional(v.boolean()),
  lastBall: v.optional(v.boolean()),
});

export type GameForm = v.InferOutput<typeof gameFormSchema>;

export function hasClues({ series }: ChosenCards): boolean {
  return series.entries.some(({ clue }) => clue);
}

export function hasPictures({ series }: ChosenCards): boolean {
  return series.entries.some(({ picture }) => picture);
}

/** The options that do not name the cards. */
export function ruleOptions(
  { prizes, byClue, byPicture, show, skipUnused, lastBall }: GameForm,
  cards: ChosenCards,
): BingoOptions {
  return {
    pattern: prizes,
    claims: lastBall ? 'last-ball' : 'open',
    callBy: byPicture && hasPictures(cards) ? 'picture' : byClue && hasClues(cards) ? 'clue' : 'word',
    show,
    skipUnused,
  };
}
