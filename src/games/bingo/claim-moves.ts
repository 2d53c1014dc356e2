import { ok, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Card } from './card.ts';
import { claimOf, withClaim } from './claims.ts';
import type { Prize } from './prizes.ts';
import { type BingoState, judge, type MoveResult } from './state.ts';

const NO_CLAIMS_IN_QUICK_GAME = refuse(
  'no-claims',
  msg('In the quick game every card is checked, and prizes close, by themselves.'),
);

export function openPrize({ prizes }: BingoState): [prize: Prize, index: number] {
  const index = prizes.findIndex(({ closed }) => !closed);
  return [prizes[index] as Prize, index];
}

/** A move that only a game with claims has. It is given the prize being played for. */
export function onOpenPrize(
  move: (state: BingoState, text: string, prize: Prize, index: number) => MoveResult,
) {
  return (state: BingoState, text: string): MoveResult =>
    state.puzzle.claims === 'auto' ? NO_CLAIMS_IN_QUICK_GAME : move(state, text, ...openPrize(state));
}

export function withPrize(state: BingoState, index: number, prize: Prize): BingoState {
  return { ...state, prizes: state.prizes.with(index, prize) };
}

/** The first `missedCalls` calls came before the card was dealt. */
export function claimCard(state: BingoState, card: Card, missedCalls = 0): MoveResult {
  if (state.puzzle.claims === 'auto') return NO_CLAIMS_IN_QUICK_GAME;
  const { number } = card;
  const [prize, index] = openPrize(state);
  if (claimOf(prize.claims, number)) {
    return refuse('already-claimed', msg('Card {card} has already claimed this prize.', { card: number }));
  }
  const claim = judge(state, state.prizes.slice(0, index), prize.pattern, state.called, card, missedCalls);
  if (!claim) return refuse('false-claim', msg('Card {card} does not win on this call.', { card: number }));
  const claims = withClaim(prize.claims, claim);
  // i18n-ignore: the text of a move.
  const move = missedCalls > 0 ? `:claim ${number} after ${missedCalls}` : `:claim ${number}`;
  return ok({ state: withPrize(state, index, { ...prize, claims }), move });
}

export const closePrize = onOpenPrize((state, _text, prize, index) =>
  ok({ state: withPrize(state, index, { ...prize, closed: true }), move: ':close' }),
);
