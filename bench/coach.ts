// What a hint costs. bench/coach-strength.ts has how well the solvers play, and coach-proof.ts the long search.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { STARTER_WORDS } from '../src/words/starter-pack.ts';
import type { Trial } from './coach/hints.ts';
import { debianWords } from './coach/words.ts';
import type { Figure } from './run.ts';

const MOST_MS = { usual: 100, largest: 1000 };
const MOST_MEGABYTES = 200;
const COLD_STARTS = { usual: 16, largest: 4 };
const RUNS = 3;
const symbols = '0123456789abcdefghijklmnopqrstuvwxyz';
const dictionary = debianWords();

const TRIALS: [name: string, size: keyof typeof MOST_MS, trial: Trial][] = [
  ['Bulls and Cows', 'usual', { game: 'bulls', options: {}, games: 60 }],
  ['Ghost Hunt', 'usual', { game: 'ghosts', options: {}, games: 60 }],
  [
    'Hangman',
    'usual',
    { game: 'hangman', options: {}, words: STARTER_WORDS.map(({ word }) => word), games: 60 },
  ],
  ['Hangman from the dictionary', 'usual', { game: 'hangman', options: {}, games: 60 }],
  [
    '6 of 36 with repeats',
    'largest',
    { game: 'bulls', options: { length: 6, symbols, repeats: true }, games: 6 },
  ],
  ['12×12 with 12 ghosts', 'largest', { game: 'ghosts', options: { size: 12, ghosts: 12 }, games: 6 }],
  [
    '12×12 with 9 ghosts, which has most boards',
    'largest',
    { game: 'ghosts', options: { size: 12, ghosts: 9 }, games: 3 },
  ],
];
if (dictionary)
  TRIALS.push([
    'Hangman on 63,072 words',
    'usual',
    { game: 'hangman', options: {}, words: dictionary, games: 9 },
  ]);

function measure(script: string, trial: Trial) {
  const runs = Array.from({ length: RUNS }, (): { times: number[]; megabytes: number } =>
    JSON.parse(execFileSync(process.execPath, [script], { input: JSON.stringify(trial), encoding: 'utf8' })),
  );
  // Every run asks the same hints, so each hint's quickest run is its cost without the machine's noise.
  const times = (runs[0]?.times ?? []).map((_, hint) =>
    Math.min(...runs.map((run) => run.times[hint] as number)),
  );
  return { times, megabytes: Math.max(...runs.map((run) => run.megabytes)) };
}

export default async function benchCoach(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-coach-'));
  try {
    await build({
      entryPoints: [fileURLToPath(new URL('coach/hints.ts', import.meta.url))],
      outdir: folder,
      outExtension: { '.js': '.mjs' },
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
    });
    return TRIALS.map(([name, size, trial]) => {
      const { times, megabytes } = measure(join(folder, 'hints.mjs'), trial);
      const colds = Array.from(
        { length: COLD_STARTS[size] },
        (_, coldRound) => measure(join(folder, 'hints.mjs'), { ...trial, coldRound }).times,
      ).flat();
      const slowest = Math.max(...times.slice(1));
      const coldest = Math.max(...colds, times[0] as number);
      const median = times.toSorted((a, b) => a - b)[times.length >> 1] as number;
      return {
        name: `${name}, CPU time of ${times.length} hints`,
        measured: `slowest ${slowest.toFixed(0)} ms, median ${median.toFixed(1)} ms; slowest of ${colds.length + 1} in a new process, with loading and compiling, ${coldest.toFixed(0)} ms; peak ${megabytes.toFixed(0)} MB`,
        target: `at most ${MOST_MS[size]} ms and ${MOST_MEGABYTES} MB`,
        met: Math.max(slowest, coldest) <= MOST_MS[size] && megabytes <= MOST_MEGABYTES,
      };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
