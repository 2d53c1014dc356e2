import type { Card } from '../../games/bingo/card.ts';
import { checkerFor } from '../../games/bingo/check.ts';
import type { Ball, Format } from '../../games/bingo/format.ts';
import type { Pattern } from '../../games/bingo/patterns.ts';
import type { Win } from '../../games/bingo/prizes.ts';

export interface Standings {
  /** Cards that show the pattern, claimed or not, earliest first. */
  readonly complete: readonly Win[];
  /** The numbers of the cards that need one more ball. */
  readonly oneAway: readonly number[];
}

export function standingsOf(
  format: Format,
  pattern: Pattern,
  called: readonly Ball[],
  cards: Iterable<Card>,
): Standings {
  const check = checkerFor(format, pattern, called);
  const complete: Win[] = [];
  const oneAway: number[] = [];
  for (const card of cards) {
    const { wonOnCall, missing } = check(card);
    if (wonOnCall !== null) complete.push({ card: card.number, call: wonOnCall });
    else if (missing.length === 1) oneAway.push(card.number);
  }
  return { complete: complete.sort((a, b) => a.call - b.call), oneAway };
}
