import { asciiDigits } from '../../core/digits.ts';
import { ok, type Refusal, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Card } from './card.ts';
import { createCardChecker } from './check.ts';
import { claimCard, onOpenPrize, openPrize, withPrize } from './claim-moves.ts';
import { allClaims, claimOf, claimSetOf, NO_CLAIMS } from './claims.ts';
import { findCard } from './find-card.ts';
import { patternTitle } from './patterns.ts';
import { checkCardCount } from './series.ts';
import { type BingoState, cardInPlay, type MoveResult, mayWin } from './state.ts';

/** `:claim CARD`, or `:claim CARD after N` for a card that was dealt after call N. */
export function claimPrize(state: BingoState, text: string): MoveResult {
  const [, typed = text, after = 0] = /^(.*) after ([0-9]{1,6})$/.exec(asciiDigits(text)) ?? [];
  const card = findCard((number) => cardInPlay(state, number), typed);
  if (!card.ok) return card;
  const missedCalls = Math.min(Number(after), state.called.length);
  const claimed = claimCard(state, card.value, missedCalls);
  return claimed.ok || claimed.code !== 'false-claim'
    ? claimed
    : (explainFalseClaim(state, card.value, missedCalls) ?? claimed);
}

function explainFalseClaim(state: BingoState, held: Card, missedCalls: number): Refusal | undefined {
  const { format } = state.series;
  const [prize, index] = openPrize(state);
  const [card, pattern] = [held.number, patternTitle(prize.pattern.text)];
  if (!mayWin(state, state.prizes.slice(0, index), prize.pattern, card)) {
    return refuse(
      'already-won',
      msg('Card {card} has already won with {pattern}, so this prize goes to the next card.', {
        card,
        pattern,
      }),
    );
  }
  // The details would tell the player which clues matched the card.
  if (state.puzzle.byClue) return undefined;
  const { wonOnCall: call, missing } = createCardChecker(
    format,
    prize.pattern,
    state.called,
    missedCalls,
  )(held);
  if (call !== null) {
    return refuse(
      'late-claim',
      msg('Card {card} had {pattern} on call {call}, but here a win must include the last ball.', {
        card,
        pattern,
        call,
      }),
    );
  }
  return refuse(
    'false-claim',
    msg(
      '{kind, select, words {Not yet: card {card} is {count, plural, one {# word} other {# words}} short of {pattern}.} other {Not yet: card {card} is {count, plural, one {# number} other {# numbers}} short of {pattern}.}}',
      { kind: format.kind, card, count: missing.length, pattern },
    ),
  );
}

export const withdrawClaim = onOpenPrize((state, text, prize, index) => {
  const card = findCard((number) => cardInPlay(state, number), text);
  if (!card.ok) return card;
  const { number } = card.value;
  if (!claimOf(prize.claims, number)) {
    return refuse('not-claimed', msg('Card {card} has not claimed this prize.', { card: number }));
  }
  const claims = claimSetOf(allClaims(prize.claims).filter((claim) => claim.card !== number));
  return ok({ state: withPrize(state, index, { ...prize, claims }), move: `:withdraw ${number}` });
});

/** Reopens the last closed prize with its claims. Claims for the prize after it are dropped. */
export const reopenPrize = onOpenPrize((state, _text, prize, index) => {
  const previous = state.prizes[index - 1];
  if (!previous) return refuse('not-closed', msg('No prize has been given yet.'));
  const cleared = withPrize(state, index, { ...prize, claims: NO_CLAIMS });
  return ok({ state: withPrize(cleared, index - 1, { ...previous, closed: false }), move: ':reopen' });
});

/** `:players N` changes how many cards are in play. `:players` alone lets any card of the series claim. */
export const setPlayers = onOpenPrize((state, text) => {
  if (state.puzzle.cards) return refuse('bad-option', msg('The number of typed cards cannot change.'));
  if (text === '') return ok({ state: { ...state, players: undefined }, move: ':players' });
  const count = checkCardCount(state.series, Number(asciiDigits(text)));
  if (!count.ok) return count;
  const beyond = state.prizes
    .flatMap(({ claims }) => allClaims(claims))
    .find(({ card }) => card > count.value);
  return beyond
    ? refuse(
        'bad-option',
        msg('Card {card} has claimed a prize, so it stays in play.', { card: beyond.card }),
      )
    : ok({ state: { ...state, players: count.value }, move: `:players ${count.value}` });
});
