import type { Outcome } from '../../core/result.ts';
import type { Playable } from '../../core/session.ts';
import { countToDraw } from '../../games/bingo/skip.ts';
import { type BingoView, hasOpenClaim } from '../../games/bingo/view.ts';

// The caller's actions, each made of the game's moves. They are the same on this device and in a room.

/** A game that a caller runs: an `Evening`, a session, or the host's seat in a room. */
export type BingoTable = Pick<Playable<BingoView>, 'view' | 'status' | 'play'>;

/** What the caller does next. */
type CallerStep = 'call' | 'give-prize' | 'check-claims' | 'next-game';

export function nextStep({ view, status }: Pick<BingoTable, 'view' | 'status'>): CallerStep {
  if (status !== 'playing') return 'next-game';
  if (hasOpenClaim(view)) return 'give-prize';
  return view.called.length < countToDraw(view.format, view.skipped) ? 'call' : 'check-claims';
}

/** Calls a ball that was drawn by hand. The text can be no other move, and an empty one draws nothing. */
export async function enterCall(table: BingoTable, typed: string): Promise<Outcome> {
  const ball = typed.replace(/^[\s:]+/, '');
  return ball === '' ? { ok: true } : table.play(ball);
}

interface Amendment {
  /** The number of the call, from 1. */
  readonly call: number;
  /** The ball that should have been called. Without one, the call is taken back. */
  readonly ball?: string | undefined;
  /** The index of a prize to reopen, with those after it, because no card was checked for it. */
  readonly reopen?: number | undefined;
}

/** Corrects or takes back a call. The rules judge every accepted claim again. */
export async function amendCall(table: BingoTable, { call, ball, reopen }: Amendment): Promise<Outcome> {
  let outcome = await table.play(ball ? `:correct ${call} ${ball}` : `:retract ${call}`);
  while (outcome.ok && reopen !== undefined && table.view.prizes[reopen]?.closed) {
    outcome = await table.play(':reopen');
  }
  return outcome;
}

/**
 * Accepts the claim of `card`, if one is given, and closes the prize.
 * `beforeClosing` runs in between, when the winners are known.
 */
export async function givePrize(
  table: BingoTable,
  card?: number,
  beforeClosing?: () => void,
): Promise<Outcome> {
  const { prize } = table.view;
  const claimed: Outcome = card === undefined ? { ok: true } : await table.play(`:claim ${card}`);
  // In a room, another window may have given this prize in the meantime.
  if (!claimed.ok || table.view.prize !== prize) return claimed;
  beforeClosing?.();
  return table.play(':close');
}
