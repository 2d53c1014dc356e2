import { readPattern } from '../../../src/games/bingo/patterns.ts';
import { seriesFor } from '../../../src/games/bingo/puzzle.ts';
import { startGame } from '../../../src/play/open.ts';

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

/** The cards of the worked example in the rules. Both have 1 to 5 as their top row. */
export const TWO_CARDS = [
  '1 3 5 4 2/8 7 6 9 10/15 13 * 11 12/16 19 20 17 18/23 21 25 22 24',
  '3 2 4 5 1/10 7 9 6 8/15 11 * 12 13/19 18 20 16 17/22 21 25 24 23',
];
/** The first column of each of those cards. */
export const LINE_OF_1 = [1, 8, 15, 16, 23];
export const LINE_OF_2 = [3, 10, 15, 19, 22];
export const hall = (options) => start({ balls: 25, card: TWO_CARDS, claims: 'open', ...options });
export const CLUED_WORDS = range(1, 12).map((number) => ({ word: `word${number}`, clue: `clue ${number}` }));
