import type { Ball as Drawn } from '../../../games/bingo/format.ts';
import { ballLetter, type Format } from '../../../games/bingo/format.ts';
import { Picture } from '../../media/picture.ts';
import './ball.css';

const COLOURS = 5;

interface BallProps {
  readonly format: Format;
  readonly ball: Drawn | undefined;
  /** The id of a picture to show above a word. */
  readonly picture?: string | null | undefined;
  /** Leaves the text to screen readers, if there is a picture. */
  readonly hidesText?: boolean | undefined;
}

/** One em across, so size it by `font-size`. A word is a plate that is as wide as it needs. */
export function Ball({ format, ball, picture, hidesText }: BallProps) {
  if (typeof ball === 'string') {
    const plate = (
      <span class="plate" dir="auto" style={{ '--letters': ball.length }}>
        {ball}
      </span>
    );
    if (!picture) return plate;
    return (
      <span class="pictured-call">
        <Picture id={picture} alt={hidesText ? ball : ''}>
          {hidesText && plate}
        </Picture>
        {!hidesText && plate}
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
