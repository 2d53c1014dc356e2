import type { Card } from '../../games/bingo/card.ts';
import { createCardChecker } from '../../games/bingo/check.ts';
import type { Ball } from '../../games/bingo/format.ts';
import { type BingoView, currentPattern, hasOpenClaim } from '../../games/bingo/view.ts';
import { isWinning, judgeCard } from './verdict.ts';

/** What a solo player has tapped, by card number. */
export type Marks = Readonly<Record<string, Ball[]>>;

export function validMarks({ called }: BingoView, marks: Marks, card: Card): Ball[] {
  return (marks[card.number] ?? []).filter((ball) => called.includes(ball));
}

/** A solo player is also the host: a card that is tapped complete claims its prize, which then closes. */
export function moveAfterTaps(view: BingoView, cards: readonly Card[], marks: Marks): string | undefined {
  if (view.claims === 'auto') return undefined;
  if (hasOpenClaim(view)) return ':close';
  const pattern = currentPattern(view);
  const complete = cards.find(
    (card) =>
      createCardChecker(view.format, pattern, validMarks(view, marks, card))(card).wonOnCall !== null &&
      isWinning(judgeCard(view, card)),
  );
  return complete && `:claim ${complete.number}`;
}
