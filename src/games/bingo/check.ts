import { ballsOf, type Card } from './card.ts';
import type { Ball, Format } from './format.ts';
import type { Pattern, Shape } from './patterns.ts';

export interface CardCheck {
  /** The call, counted from 1, that completed the pattern, or null. */
  readonly wonOnCall: number | null;
  /** The fewest balls still needed. */
  readonly missing: readonly Ball[];
  /** The shape that won first, or else the nearest. */
  readonly shape: Shape;
  /** Whether the latest call completed a shape, as the strict hall rule asks. */
  readonly wonWithLastBall: boolean;
}

/** Gives the check of any card against these calls. The first `missedCalls` of them mark nothing. */
export function createCardChecker(
  format: Format,
  pattern: Pattern,
  called: readonly Ball[],
  missedCalls = 0,
): (card: Card) => CardCheck {
  const callOf = new Map(called.slice(missedCalls).map((ball, index) => [ball, missedCalls + index + 1]));
  return (card) => {
    const balls = ballsOf(format, card);
    const calls = balls.map((ball) => (ball === null ? 0 : callOf.get(ball)));
    let best = { shape: [] as Shape, open: Infinity, call: Infinity };
    let wonWithLastBall = false;
    for (const shape of pattern.shapes) {
      let open = 0;
      let call = 0;
      for (const place of shape) {
        const marked = calls[place];
        if (marked === undefined) open++;
        else if (marked > call) call = marked;
      }
      if (open === 0 && call === called.length) wonWithLastBall = true;
      if (open < best.open || (open === best.open && call < best.call)) best = { shape, open, call };
    }
    const missing = best.shape.flatMap((place) => (calls[place] === undefined ? (balls[place] ?? []) : []));
    return { wonOnCall: best.open === 0 ? best.call : null, missing, shape: best.shape, wonWithLastBall };
  };
}
