import type { Ball as Drawn } from '../../../games/bingo/format.ts';
import { ballLetter, type Format } from '../../../games/bingo/format.ts';
import './ball.css';

const COLOURS = 5;

/** One em across, so size it by `font-size`. A word is a plate that is as wide as it needs. */
export function Ball({ format, ball }: { format: Format; ball: Drawn | undefined }) {
  if (typeof ball === 'string') {
    return (
      <span class="plate" dir="auto" style={{ '--letters': ball.length }}>
        {ball}
      </span>
    );
  }
  const letter = ball === undefined ? '' : ballLetter(format, ball);
  const colour = ball === undefined ? 'none' : Math.floor(((ball - 1) / format.balls) * COLOURS);
  return (
    <span class="ball" dir="ltr" data-colour={colour}>
      <span>
        {letter && <small>{letter} </small>}
        {ball ?? '?'}
      </span>
    </span>
  );
}
