import { ok, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Ball } from './format.ts';
import { awardAll, type Prize } from './prizes.ts';
import { type BingoState, type MoveResult, mayWin } from './state.ts';

export function withCalls(state: BingoState, called: readonly Ball[], prizes: readonly Prize[]): BingoState {
  if (state.puzzle.claims !== 'auto') return { ...state, called, prizes };
  const awarded = awardAll(state.series.format, prizes, called, state.cards, (...claim) =>
    mayWin(state, ...claim),
  );
  return { ...state, called, prizes: awarded };
}

export function draw(state: BingoState): MoveResult {
  const called = new Set(state.called);
  const ball = state.order.find((next) => !called.has(next));
  if (ball === undefined) return refuse('no-balls-left', msg('Everything has been called.'));
  return ok({ state: withCalls(state, [...called, ball], state.prizes), move: '' });
}
