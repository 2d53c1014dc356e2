import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Figure } from './run.ts';

const COMMAND = fileURLToPath(new URL('../dist/cli/parlour.js', import.meta.url));
// The keys are written with the prompt, and are the same in every language.
const AWAITED = ':giveup';
const STARTS = [['hangman'], ['hangman', '--locale', 'ar']];
const MAX_RATIO = 3;
const RUNS = 31;

/** Milliseconds from starting Node until it prints `awaited`, or with none until it exits. */
function timeNode(args: string[], env: NodeJS.ProcessEnv, awaited?: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const started = performance.now();
    const child = spawn(process.execPath, args, { env });
    let output = '';
    let elapsed: number | undefined;
    child.stdout.on('data', (chunk) => {
      output += chunk;
      if (elapsed !== undefined || !awaited || !output.includes(awaited)) return;
      elapsed = performance.now() - started;
      child.stdin.end();
    });
    child.on('error', reject).on('exit', () => {
      if (!awaited) elapsed = performance.now() - started;
    });
    child.on('close', () =>
      elapsed === undefined ? reject(new Error(`The command never printed "${awaited}"`)) : resolve(elapsed),
    );
  });
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
}

export default async function benchStart(): Promise<Figure[]> {
  // Extra certificates double the time that Node takes to start, which would flatter the ratio.
  const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, ...inherited } = process.env;
  const env = { ...inherited, PARLOUR_DATA: mkdtempSync(join(tmpdir(), 'parlour-start-')) };
  const bare: number[] = [];
  const games = STARTS.map((args) => ({ args, times: [] as number[] }));
  try {
    // Taking turns spreads any other load on the machine over both.
    for (let run = 0; run < RUNS; run++) {
      bare.push(await timeNode(['-e', ''], env));
      for (const { args, times } of games) times.push(await timeNode([COMMAND, ...args], env, AWAITED));
    }
  } finally {
    rmSync(env.PARLOUR_DATA, { recursive: true });
  }
  return games.map(({ args, times }) => {
    const ratio = median(times) / median(bare);
    return {
      name: `"parlour ${args.join(' ')}" to its first prompt against bare Node, median of ${RUNS}`,
      measured: `${ratio.toFixed(2)}× (${median(times).toFixed(0)} ms against ${median(bare).toFixed(0)} ms)`,
      target: `at most ${MAX_RATIO}×`,
      met: ratio <= MAX_RATIO,
    };
  });
}
