import type { Card } from './card.ts';
import { createCardChecker } from './check.ts';
import { type ClaimSet, claimOf, claimSetOf } from './claims.ts';
import type { Ball, Format } from './format.ts';
import { isSamePattern, type Pattern } from './patterns.ts';

export interface Prize {
  readonly pattern: Pattern;
  readonly claims: ClaimSet;
  readonly closed: boolean;
}

/** Whether a card won one of the `earlier` prizes with this same pattern. */
export function hasWonPattern(earlier: readonly Prize[], pattern: Pattern, card: number): boolean {
  return earlier.some(
    (prize) =>
      claimOf(prize.claims, card)?.call === prize.claims.earliest &&
      isSamePattern(prize.pattern.text, pattern.text),
  );
}

/**
 * The quick game: every card claims automatically, and a prize closes as soon as it is won.
 * A prize also closes if `mayWin` excludes every card.
 */
export function awardAll(
  format: Format,
  prizes: readonly Prize[],
  called: readonly Ball[],
  cards: readonly Card[],
  mayWin: (earlier: readonly Prize[], pattern: Pattern, card: number) => boolean,
): Prize[] {
  const awarded: Prize[] = [];
  for (const prize of prizes) {
    if (prize.closed || awarded.at(-1)?.closed === false) {
      awarded.push(prize);
      continue;
    }
    const check = createCardChecker(format, prize.pattern, called);
    const eligible = cards.filter((card) => mayWin(awarded, prize.pattern, card.number));
    const claims = eligible.flatMap((card) => {
      const call = check(card).wonOnCall;
      return call === null ? [] : { card: card.number, call, madeAfter: called.length };
    });
    awarded.push({
      ...prize,
      claims: claimSetOf(claims),
      closed: claims.length > 0 || eligible.length === 0,
    });
  }
  return awarded;
}
