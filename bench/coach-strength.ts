// Each solver's total over every secret, as the built command plays them, beside a simple heuristic's.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { readGhosts } from '../src/games/ghosts/puzzle.ts';
import { formatNumber } from '../src/i18n/format.ts';
import { commonestLetterLosses, entropyTotal, likeliestTileTotal } from './coach/heuristics.ts';
import { debianWords } from './coach/words.ts';
import type { Figure } from './run.ts';

const COMMAND = fileURLToPath(new URL('../dist/cli/parlour.js', import.meta.url));
const SYMBOLS = '0123456789abcdefghijkl';

/** Length, symbols, repeats, and the published optimum where there is one. */
const CODES: [number, number, boolean, number?][] = [
  [4, 10, false, 26_274],
  [4, 9, false, 14_914],
  [4, 6, true, 5625],
  [3, 10, false],
  [3, 16, true],
  [5, 7, false],
  [6, 7, false],
  [6, 4, true],
  [4, 10, true],
];

function solveAll(args: string[], input = ''): { secret: string; moves: string[]; status: string }[] {
  const lines = execFileSync(process.execPath, [COMMAND, 'solve', ...args, '--all', '--json'], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: 'pipe',
  });
  return lines
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const totalOf = (games: { moves: string[] }[]) => games.reduce((total, { moves }) => total + moves.length, 0);
const against = (own: number, peer: number, name: string) =>
  `${formatNumber(own)} against ${formatNumber(peer)} by ${name} (${(own / peer).toFixed(3)}×)`;

function codes([length, symbols, repeats, optimum]: (typeof CODES)[number]): Figure {
  const games = solveAll([
    'bulls',
    `--length=${length}`,
    `--symbols=${SYMBOLS.slice(0, symbols)}`,
    ...(repeats ? ['--repeats'] : []),
  ]);
  const [own, peer] = [totalOf(games), entropyTotal(games.map(({ secret }) => secret))];
  return {
    name: `Guesses for all ${formatNumber(games.length)} codes, ${length} of ${symbols}${repeats ? ' with repeats' : ''}`,
    measured: against(own, peer, 'entropy'),
    target: optimum ? `${formatNumber(optimum)}, the optimum` : 'at most 1.01×',
    met: optimum ? own === optimum : own <= peer * 1.01,
  };
}

function ghosts(size: number, count: number, optimum?: number): Figure {
  const games = solveAll(['ghosts', `--size=${size}`, `--ghosts=${count}`]);
  const boards = games
    .map(({ secret }) => readGhosts(secret, size))
    .flatMap((board) => (board.ok ? [board.value] : []));
  const tiles = Array.from({ length: size * size }, (_, tile) => ({
    row: Math.floor(tile / size),
    column: tile % size,
  }));
  return {
    name: `Flips for all ${formatNumber(games.length)} boards, ${size}×${size} with ${count} ghosts`,
    measured: against(totalOf(games), likeliestTileTotal(boards, tiles, count), 'the likeliest tile'),
    ...(optimum && { target: `${formatNumber(optimum)}, the optimum`, met: totalOf(games) === optimum }),
  };
}

function hangman(): Figure {
  const words = debianWords();
  if (!words) return { name: 'Hangman', measured: 'not measured: install the Debian package wamerican' };
  const games = solveAll(['hangman', '--words=-', '--lives=6'], words.join('\n'));
  const lost = games.filter(({ status }) => status === 'lost').length;
  const won = 100 * (1 - lost / games.length);
  return {
    name: `Words lost of ${formatNumber(games.length)}, with 6 lives`,
    measured: `${against(lost, commonestLetterLosses(words, 6), 'the commonest letter')}; ${won.toFixed(2)}% won`,
    target: 'at least 94.4% won',
    met: won >= 94.4,
  };
}

export default function benchStrength(): Figure[] {
  return [...CODES.map(codes), ghosts(5, 3, 4739), ghosts(6, 4), hangman()];
}
