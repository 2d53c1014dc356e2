import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { everyCode, scoreOf, sum } from '../coach/oracles.ts';
import { parlour, scratchFile, scratchFolder, startParlour } from '../support/command.ts';

const hasPython = spawnSync('python3', ['--version']).status === 0;
const SMALL = ['arena', 'ghosts', '--size=2', '--ghosts=1'];

/** A bot that flips the first hidden tile, unless `trouble` returns true. */
function botWith(trouble = '') {
  const source = `require('node:readline').createInterface(process.stdin).on('line', (line) => {
    const { status, view } = JSON.parse(line);
    if (status !== 'playing') return;
    if (view.flips === 3) { ${trouble} }
    const tile = view.tiles.flat().indexOf(null);
    console.log('ABCDE'[tile % view.tiles.length] + (Math.floor(tile / view.tiles.length) + 1));
  });`;
  return `"${process.execPath}" "${scratchFile('bot.cjs', source)}"`;
}

function isRunning(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' });
  return /^[^Z]/.test(stdout.trim());
}

describe('parlour arena', () => {
  it.runIf(hasPython)('plays the Python bot of the docs on every secret', () => {
    const [, source] = /```python\n(.*?)```/s.exec(readFileSync('docs/arena.md', 'utf8'));
    const bot = `python3 "${scratchFile('bot.py', source)}"`;
    const codes = everyCode('12345', 3);
    const guessesFor = (secret, [guess, ...others]) =>
      guess === secret
        ? 1
        : 1 +
          guessesFor(
            secret,
            others.filter((code) => scoreOf(code, guess) === scoreOf(secret, guess)),
          );
    const costs = codes.map((secret) => guessesFor(secret, codes));
    expect(
      parlour(['arena', 'bulls', '--all', '--symbols=12345', '--length=3', '--json', '--bot', bot]).json,
    ).toEqual([
      { bot, games: 60, won: 60, total: sum(costs), worst: Math.max(...costs), forfeits: 0, optimum: null },
    ]);
  });

  it('shows the gap to the optimum, and the worst games', () => {
    const { stdout } = parlour(['arena', 'ghosts', '--all', '--bot', botWith()]);
    const [total, gap] = /600 +600 +0 +([\d,]+) .* 25 +\+([\d,]+)/
      .exec(stdout)
      .slice(1)
      .map((text) => Number(text.replace(',', '')));
    expect(total - gap).toBe(4739);
    expect(stdout).toMatch(/Worst games of .*E5 \(25\)/);
  });

  it.each([
    ['crashes', "console.error('Oops'); process.exit(1);", /It exited.*\n {2}Oops/],
    ['hangs', 'for (;;);', /did not move in time/],
    ['floods its output', "return console.log('B2\\n'.repeat(1e5));", /more than one line/],
    ['never ends its line', "return process.stdout.write('x'.repeat(1e5));", /more than one line/],
    [
      'keeps making refused moves',
      "return console.log('A1');",
      /200 refused moves.*\n {2}A1 is already flipped/,
    ],
  ])('takes only that game from a bot that %s', (_, trouble, reason) => {
    const timeout = `--move-timeout=${trouble.startsWith('for') ? 1000 : 20_000}`;
    const { json, stderr, status } = parlour([
      ...SMALL,
      '--all',
      '--json',
      timeout,
      '--bot',
      botWith(trouble),
      '--bot',
      botWith(),
    ]);
    expect(status).toBe(0);
    expect(json).toMatchObject([
      { games: 4, won: 3, forfeits: 1, total: 1 + 2 + 3 + 3 },
      { games: 4, won: 4, forfeits: 0, total: 1 + 2 + 3 + 4, worst: 4 },
    ]);
    expect(stderr).toMatch(reason);
  });

  it.skipIf(process.platform === 'win32').each(['ends', 'is interrupted'])(
    'leaves no process behind when it %s',
    async (how) => {
      const file = join(scratchFolder(), 'pid');
      const bot = `sleep 100 & echo $! > ${file}; ${how === 'ends' ? botWith() : 'wait'}`;
      const { child } = startParlour([...SMALL, '--all', '--move-timeout=60000', '--bot', bot]);
      const closed = once(child, 'close');
      const pid = await vi.waitUntil(() => existsSync(file) && readFileSync(file, 'utf8').trim(), 20_000);
      if (how !== 'ends') child.kill('SIGINT');
      await closed;
      await expect.poll(() => isRunning(pid)).toBe(false);
    },
  );

  it.each([
    [['--all']],
    [['--bot=x']],
    [['--bot=x', '--all', '--games=2']],
    [['--bot=x', '--all', '--variant=logic']],
  ])('refuses %j', (flags) => expect(parlour([...SMALL, ...flags])).toMatchObject({ status: 2, stdout: '' }));
});
