import { asciiDigits } from '../../core/digits.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { msg } from '../../i18n/messages.ts';
import { readBall } from './ball.ts';
import { allClaims, type Claim, claimSetOf, NO_CLAIMS } from './claims.ts';
import { withCalls } from './draw.ts';
import type { Ball } from './format.ts';
import type { Pattern } from './patterns.ts';
import type { Prize } from './prizes.ts';
import { type BingoState, judge, type MoveResult } from './state.ts';

/** After a call is changed: a prize that loses all its claims reopens, and so do those after it. */
function rejudgeAll(
  prizes: readonly Prize[],
  rejudge: (earlier: readonly Prize[], pattern: Pattern, claim: Claim) => Claim | undefined,
): Prize[] {
  const judged: Prize[] = [];
  let reopened = false;
  for (const { pattern, claims: before, closed } of prizes) {
    const verdicts = reopened ? [] : allClaims(before).map((claim) => rejudge(judged, pattern, claim));
    const claims = claimSetOf(verdicts.flatMap((verdict) => verdict ?? []));
    reopened ||= claims.earliest === null && before.earliest !== null;
    judged.push({ pattern, claims, closed: closed && !reopened });
  }
  return judged;
}

/** Judges every claim again on changed calls. `removed` is the index of a call that was taken back. */
function withChangedCalls(state: BingoState, called: readonly Ball[], removed = Infinity): BingoState {
  const prizes =
    state.puzzle.claims === 'auto'
      ? state.prizes.map(({ pattern }) => ({ pattern, claims: NO_CLAIMS, closed: false }))
      : rejudgeAll(state.prizes, (earlier, pattern, { card, madeAfter, missedCalls = 0 }) => {
          const shifted = (calls: number) => calls - Number(removed < calls);
          const held = state.cards[card - 1] ?? state.series.card(card);
          return judge(
            state,
            earlier,
            pattern,
            called.slice(0, shifted(madeAfter)),
            held,
            shifted(missedCalls),
          );
        });
  return withCalls(state, called, prizes);
}

/** Without this, everyone would know that the ball just put back is the next to be drawn. */
function reshuffled(state: BingoState): BingoState {
  const shuffles = state.shuffles + 1;
  const order = shuffled(state.pool, seededRandom(state.puzzle.draw, `draw-${shuffles}`));
  return { ...state, shuffles, order };
}

function readUncalledBall({ series, called }: BingoState, text: string): Result<Ball> {
  const ball = readBall(series, text);
  if (!ball.ok) return ball;
  const call = called.indexOf(ball.value) + 1;
  return call === 0
    ? ball
    : refuse(
        'already-tried',
        msg('{ball} has already been called, on call {call}.', { ball: ball.value, call }),
      );
}

export function enterBall(state: BingoState, text: string): MoveResult {
  const ball = readUncalledBall(state, text);
  if (!ball.ok) return ball;
  return ok({
    state: withCalls(state, [...state.called, ball.value], state.prizes),
    move: String(ball.value),
  });
}

/** `:undo` or `:undo BALL`. The order of the draw stays, so a drawn ball comes out again next. */
export function undoCall(state: BingoState, text: string): MoveResult {
  const ball = text === '' ? ok(state.called.at(-1)) : readBall(state.series, text);
  if (!ball.ok) return ball;
  if (ball.value === undefined) return refuse('not-called', msg('Nothing has been called yet.'));
  const index = state.called.indexOf(ball.value);
  if (index < 0) return refuse('not-called', msg('{ball} has not been called.', { ball: ball.value }));
  const changed = withChangedCalls(state, state.called.toSpliced(index, 1), index);
  return ok({ state: changed, move: `:undo ${ball.value}` });
}

function readCallNumber({ called }: BingoState, text: string): Result<number> {
  const call = Number(/^[0-9]+$/.exec(asciiDigits(text))?.[0]);
  return call >= 1 && call <= called.length
    ? ok(call)
    : refuse('not-called', msg('There has been no call {text}.', { text: quoted(text) }));
}

/** `:retract CALL` takes a call back by its number, and shuffles the balls that are left. */
export function retractCall(state: BingoState, text: string): MoveResult {
  const call = readCallNumber(state, text);
  if (!call.ok) return call;
  const changed = withChangedCalls(state, state.called.toSpliced(call.value - 1, 1), call.value - 1);
  return ok({ state: reshuffled(changed), move: `:retract ${call.value}` });
}

/** `:correct CALL BALL` replaces one call, and keeps its place in the order. */
export function correctCall(state: BingoState, text: string): MoveResult {
  const gap = text.search(/\s|$/);
  const call = readCallNumber(state, text.slice(0, gap));
  if (!call.ok) return call;
  const ball = readUncalledBall(state, text.slice(gap).trim());
  if (!ball.ok) return ball;
  const changed = withChangedCalls(state, state.called.with(call.value - 1, ball.value));
  return ok({ state: reshuffled(changed), move: `:correct ${call.value} ${ball.value}` });
}
