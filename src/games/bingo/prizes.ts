import { ok, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import type { Card } from './card.ts';
import { checkerFor } from './check.ts';
import type { Ball, Format } from './format.ts';
import type { Pattern } from './patterns.ts';

/** A card, and the call that completed it, both counted from 1. */
export interface Win {
  readonly card: number;
  readonly call: number;
}

export interface Claim extends Win {
  /** How many calls had been made, so that the claim can be judged again if one is taken back. */
  readonly madeAfter: number;
}

export interface Prize {
  readonly pattern: Pattern;
  readonly claims: readonly Claim[];
  readonly closed: boolean;
}

/** The cards completed on the earliest call share a prize, whoever claimed first. */
export function winnersOf({ claims }: Prize): Win[] {
  const earliest = claims.reduce((least, { call }) => Math.min(least, call), Infinity);
  return claims
    .filter(({ call }) => call === earliest)
    .map(({ card, call }) => ({ card, call }))
    .sort((a, b) => a.card - b.card);
}

export function judgeClaim(
  format: Format,
  pattern: Pattern,
  called: readonly Ball[],
  card: Card,
  needsLastBall: boolean,
): Result<Claim> {
  const { wonOnCall, missing, wonWithLastBall } = checkerFor(format, pattern, called)(card);
  if (wonOnCall === null) {
    const short = counted(missing.length, format.kind === 'words' ? 'word' : 'number');
    return refuse('false-claim', `Not yet: card ${card.number} is ${short} short of ${pattern.title}.`);
  }
  if (needsLastBall && !wonWithLastBall) {
    return refuse(
      'late-claim',
      `Card ${card.number} had ${pattern.title} on call ${wonOnCall}, but here a win must include the last ball.`,
    );
  }
  return ok({ card: card.number, call: needsLastBall ? called.length : wonOnCall, madeAfter: called.length });
}

/** The quick game: every card claims by itself, and a prize closes as soon as it is won. */
export function awardAll(
  format: Format,
  prizes: readonly Prize[],
  called: readonly Ball[],
  cards: readonly Card[],
): Prize[] {
  let reached = true;
  return prizes.map((prize) => {
    if (prize.closed || !reached) return prize;
    const check = checkerFor(format, prize.pattern, called);
    const claims = cards.flatMap((card) => {
      const call = check(card).wonOnCall;
      return call === null ? [] : { card: card.number, call, madeAfter: called.length };
    });
    reached = claims.length > 0;
    return { ...prize, claims, closed: reached };
  });
}

/** After a call is taken back: a prize that loses all its claims reopens, and so do those after it. */
export function rejudgeAll(
  prizes: readonly Prize[],
  rejudge: (claim: Claim, pattern: Pattern) => Result<Claim>,
): Prize[] {
  let reopened = false;
  return prizes.map(({ pattern, claims: before, closed }) => {
    const verdicts = reopened ? [] : before.map((claim) => rejudge(claim, pattern));
    const claims = verdicts.flatMap((verdict) => (verdict.ok ? verdict.value : []));
    reopened ||= claims.length === 0 && before.length > 0;
    return { pattern, claims, closed: closed && !reopened };
  });
}
