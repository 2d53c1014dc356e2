// The arena's own CPU time for every code, beside starting the command once for each game.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Figure } from './run.ts';

const pathOf = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const GAMES = 5040;
const SAMPLES = 9;
const MAX_RATIO = 0.01;

/** The command's CPU time in seconds, without that of any bot. */
function run(args: string[], input = ''): { seconds: number; stdout: string } {
  const node = ['--require', pathOf('coach/report-cpu.cjs'), pathOf('../dist/cli/parlour.js')];
  // Extra certificates double the time that Node takes to start, which would flatter the ratio.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const { stdout, stderr } = spawnSync(process.execPath, [...node, ...args], {
    input,
    env,
    encoding: 'utf8',
  });
  return { seconds: Number(/cpu (\S+)/.exec(stderr)?.[1]), stdout };
}

export default function benchArena(): Figure[] {
  const arena = run([
    'arena',
    'bulls',
    '--all',
    '--json',
    '--bot',
    `"${process.execPath}" "${pathOf('coach/bot.mjs')}"`,
  ]);
  const { won, total, optimum } = JSON.parse(arena.stdout);
  const one = Array.from(
    { length: SAMPLES },
    () => run(['bulls', '--secret=9876', '--json'], '0123\n4567\n5689\n7896\n9876\n').seconds,
  );
  const peer = GAMES * (one.sort((a, b) => a - b)[SAMPLES >> 1] as number);
  return [
    {
      name: `The arena's CPU time for ${GAMES} games (${won} won in ${total} guesses, optimum ${optimum})`,
      measured: `${arena.seconds.toFixed(2)} s against ${peer.toFixed(0)} s for a process a game (${(arena.seconds / peer).toFixed(4)}×)`,
      target: `under ${MAX_RATIO}×`,
      met: won === GAMES && arena.seconds / peer < MAX_RATIO,
    },
  ];
}
