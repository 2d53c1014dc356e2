// Slow and obvious answers, from the rules alone, to hold the solvers to.
import { score } from '../../src/games/bulls/score.ts';
import { kindAt, readTile, tileName } from '../../src/games/ghosts/board.ts';
import { loadSolver } from '../../src/index.ts';
import { played, valueIn } from '../games/playing.ts';

export const solverFor = async (game, options = {}) => valueIn(await loadSolver(game, options));

export async function hintAfter(game, options, moves = [], solverOptions = {}) {
  return valueIn(await (await solverFor(game, solverOptions)).hint(played(game, options, moves).view));
}

/** Plays a session to its end by the hints, and gives them. */
export async function followHints(solver, session) {
  const hints = [];
  while (session.status === 'playing') {
    hints.push(valueIn(await solver.hint(session.view)));
    valueIn(session.play(hints.at(-1).move));
  }
  return hints;
}

export function everyCode(symbols, length, repeats = false) {
  if (length === 0) return [''];
  return everyCode(symbols, length - 1, repeats).flatMap((start) =>
    [...symbols].filter((symbol) => repeats || !start.includes(symbol)).map((symbol) => start + symbol),
  );
}

export function scoreOf(secret, guess) {
  const { bulls, cows } = score([...secret], [...guess]);
  return `${bulls} ${cows}`;
}

export function everyTile(size) {
  return Array.from({ length: size * size }, (_, tile) =>
    tileName({ row: Math.floor(tile / size), column: tile % size }),
  );
}

/** Each board as a list of its ghosts' tiles. */
export function everyBoard(size, ghosts) {
  if (ghosts === 0) return [[]];
  const apart = (a, b) => a[0] > b[0] && a.slice(1) !== b.slice(1);
  return everyBoard(size, ghosts - 1).flatMap((board) =>
    everyTile(size)
      .filter((tile) => board.every((ghost) => apart(tile, ghost)))
      .map((tile) => [...board, tile]),
  );
}

export function kindOf(board, name) {
  const [tile, ...ghosts] = [name, ...board].map((text) => valueIn(readTile(text, 12)));
  return kindAt(tile, ghosts);
}

export function partsOf(secrets, replyOf) {
  const parts = new Map();
  for (const secret of secrets) parts.set(replyOf(secret), [...(parts.get(replyOf(secret)) ?? []), secret]);
  return [...parts];
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Tries every move at every turn. `cost` prices one move, given a way to the least cost of what follows. */
export function exhaustive(moves, cost) {
  const known = new Map();
  const least = (secrets, ...more) => {
    const key = JSON.stringify([secrets, more]);
    if (!known.has(key))
      known.set(key, Math.min(...moves.map((move) => cost(move, least, secrets, ...more))));
    return known.get(key);
  };
  return { least, costOf: (move, ...position) => cost(move, least, ...position) };
}
