import * as v from 'valibot';
import type { BingoView } from '../../games/bingo/view.ts';

export const awardSchema = v.object({
  /** The number of the game in the evening, from 1. */
  game: v.number(),
  pattern: v.string(),
  /** None if the caller checked the card by eye, or nobody won. */
  winners: v.array(v.object({ card: v.number(), call: v.number() })),
  /** As the caller typed it, or empty. */
  name: v.string(),
  /** From the programme. */
  description: v.optional(v.string()),
  sponsor: v.optional(v.string()),
});

/** A prize that has been won or closed. */
export type Award = v.InferOutput<typeof awardSchema>;

/** A game's awards. An accepted claim counts even if its prize is still open, because it has been announced. */
export function awardsOf(
  { prizes }: Pick<BingoView, 'prizes'>,
  game: number,
  names: readonly string[] = [],
): Award[] {
  return prizes.flatMap(({ closed, pattern, winners }, index) =>
    closed || winners.length > 0 ? { game, pattern, winners: [...winners], name: names[index] ?? '' } : [],
  );
}
