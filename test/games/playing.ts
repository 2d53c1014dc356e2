import { startGame } from '../../src/index.ts';

/** The value of a result that must have succeeded. */
export function valueIn(result) {
  if (!result.ok) throw new Error(`${result.code}: ${result.message}`);
  return result.value;
}

/** A game after these moves, all of which must be accepted. */
export function played(game, options, moves: Iterable<string> = []) {
  const session = valueIn(startGame(game, options));
  for (const move of moves) valueIn(session.play(move));
  return session;
}

export function secretOf(game, options) {
  return played(game, options, [':giveup']).answer;
}

/** A Hangman board as the rules write it: -A-A-A. */
export function masked({ view }) {
  return view.letters.map((letter) => letter ?? '-').join('');
}

export function throughJson(value) {
  return JSON.parse(JSON.stringify(value));
}
