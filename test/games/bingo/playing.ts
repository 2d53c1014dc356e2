import { readPattern } from '../../../src/games/bingo/patterns.ts';
import { seriesFor } from '../../../src/games/bingo/puzzle.ts';
import { startGame } from '../../../src/games/open.ts';

export function value(result) {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
export const someWords = (count) => range(1, count).map((number) => `word${number}`);
export const series = (options, seed = 'test') => value(seriesFor(options, seed));
export const pattern = (format, text) => value(readPattern(format, text));
export const start = (options) => value(startGame('bingo', { seed: 'test', ...options }));

/** Makes moves that must all be accepted. */
export function play(session, ...moves) {
  for (const move of moves.flat()) {
    const played = session.play(String(move));
    if (!played.ok) throw new Error(`${move}: ${played.message}`);
  }
  return session;
}
