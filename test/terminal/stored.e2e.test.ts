import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parlour, scratchFile, scratchFolder, startParlour } from '../support/command.ts';

/** The command, with a data folder of its own. */
function device() {
  const folder = scratchFolder();
  const env = { PARLOUR_DATA: folder };
  const run = (args, input = [], more = {}) => parlour(args, { input, env: { ...env, ...more } });
  const stats = (game, more = {}) =>
    run(['stats', '--json'], [], more).json.find((line) => line.game === game);
  return { folder, env, run, stats };
}

function clockAt(time, TZ) {
  const script = `const Real = Date;
    globalThis.Date = class extends Real {
      constructor() { super(Date.now()); }
      static now() { return Real.parse('${time}'); }
    };`;
  return { TZ, NODE_OPTIONS: `--require ${JSON.stringify(scratchFile('clock.cjs', script))}` };
}

test('a game that was left is resumed, until it is finished', () => {
  const { run, stats } = device();
  expect(run(['bulls', '--secret', '3826'], ['3762']).stderr).toContain('parlour bulls --resume');
  expect(run(['bulls', '--resume'], ['1234']).stdout).toContain('3 7 6 2');
  expect(run(['bulls', '--resume'], ['3826']).stdout).toContain('in 3 guesses');
  expect(run(['bulls', '--resume']).status).toBe(2);
  expect(stats('bulls')).toMatchObject({ played: 1, won: 1 });
});

test('starting another game loses none that was left', () => {
  const { run } = device();
  run(['hangman', '--word', 'first'], ['f']);
  run(['hangman', '--word', 'second'], ['s']);
  const finish = () => run(['hangman', '--resume', '--json'], [':giveup']).json[1].answer;
  expect([finish(), finish()].sort()).toEqual(['first', 'second']);
});

test('a resumed list goes on from its place, from any folder', () => {
  const { env, run } = device();
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'list.txt'), 'ant\nbee\ncow\n');
  parlour(['hangman', '--words', 'list.txt'], { input: [':giveup', 'y'], env, cwd });
  const { stdout } = run(['hangman', '--resume'], [':giveup', 'y', ':giveup']);
  expect(
    /Missed: (.*)\./
      .exec(stdout)[1]
      .split(/, | and /)
      .sort(),
  ).toEqual(['ant', 'bee', 'cow']);
});

test('a list that is left between two words keeps its place, until it is used up', () => {
  const { run, stats } = device();
  const list = scratchFile('list.txt', 'ant\nbee\n');
  expect(run(['hangman', '--words', list], [':giveup', 'n']).stderr).toContain('parlour hangman --resume');
  expect(run(['hangman', '--resume'], ['y', ':giveup']).stdout).toMatch(/Missed: (ant and bee|bee and ant)/);
  expect(run(['hangman', '--resume']).status).toBe(2);
  expect(stats('hangman')).toMatchObject({ played: 2, won: 0 });
});

test('a run follows edits of its file, while it is open and after it was left', async () => {
  const { env, run } = device();
  const list = scratchFile('list.txt', 'ant\nrecieve\n');
  const says = (text) => vi.waitFor(() => expect(terminal.output.stdout).toContain(text), 60_000);
  run(['hangman', '--words', list, '--teams', '2'], ['e', 'a', ':giveup']);
  writeFileSync(list, 'ant\nrecieve\nox\n');
  const terminal = startParlour(['hangman', '--resume'], { env });
  terminal.child.stdin.write('y\n:giveup\ny\n:giveup\n');
  await says('You got 0 of 3 words');
  const [scores] = terminal.output.stdout.match(/Team 1: \d/);
  writeFileSync(list, 'receive\n');
  terminal.child.stdin.end('m\n:giveup\n');
  const replay = (await terminal.ended).stdout.split('missed word 1 of 1')[1];
  expect(replay).toContain('The word was "receive"');
  expect(replay).toContain(scores);
  expect(replay).not.toMatch(/Team 1: 0\D+Team 2: 0/);
});

test('resuming a game that another terminal still has open loses none of its later games', async () => {
  const { env, run } = device();
  const says = (terminal, text) =>
    vi.waitFor(() => expect(terminal.output.stdout).toContain(text), { timeout: 60_000 });
  const first = startParlour(['bulls', '--secret', '3826'], { env });
  first.child.stdin.write('3762\n');
  await says(first, '1 bull, 2 cows');
  const second = startParlour(['bulls', '--resume'], { env });
  await says(second, 'as you left it');
  // A hint has the next game saved, and cannot win it by luck.
  first.child.stdin.end('3826\ny\n:hint\n');
  await first.ended;
  second.child.stdin.end('3826\n');
  await second.ended;
  expect(run(['bulls', '--resume', '--json']).json[0].view.guesses).toEqual([]);
});

test('games and statistics stored in format 1 still load', () => {
  const { folder, run, stats } = device();
  cpSync(new URL('fixtures/data-1', import.meta.url), folder, { recursive: true });
  const hangman = run(['hangman', '--resume']);
  expect(hangman.stdout).toMatch(/word 2 of 3.*_ A _ A _ A.*Wrong +Z.*\[Team 2: 3\]/s);
  expect(hangman.stdout).toMatch(/Team 1: 5.*:clue/s);
  expect(run(['bingo', '--resume', '--json']).json[0].view).toMatchObject({
    called: [7, 61],
    claims: 'open',
  });
  expect(stats('ghosts')).toMatchObject({ played: 2, won: 1 });
  expect(readdirSync(folder)).not.toContain('set-aside');
});

test.each([
  ['cut short', '{"format":1,"rec', /damaged/],
  ['of the wrong shape', '{"format":1}', /damaged/],
  ['newer', '{"format":99}', /newer Parlour/],
])('a file that is %s is set aside unchanged, and the others still load', (_, content, message) => {
  const { folder, run } = device();
  run(['ghosts', '--at', 'A1'], ['a1', 'r', 'e5']);
  for (const kind of ['games/ghosts', 'results']) writeFileSync(join(folder, kind, 'bad.json'), content);
  const stats = run(['stats']);
  const resumed = run(['ghosts', '--resume']);
  expect(stats.stdout).toContain('Won 1');
  expect(resumed.stdout).toContain('Flips 1');
  for (const { stderr } of [stats, resumed]) expect(stderr).toMatch(message);
  const setAside = join(folder, 'set-aside');
  expect(readdirSync(setAside).map((name) => readFileSync(join(setAside, name), 'utf8'))).toEqual([
    content,
    content,
  ]);
  expect(run(['stats']).stderr).toBe('');
});

test('terminals that play at once lose no result and no left game', async () => {
  const { folder, env, stats } = device();
  const terminals = [1, 2, 3].map(() => startParlour(['ghosts'], { env }));
  for (const { output } of terminals) await vi.waitFor(() => expect(output.stdout).toContain('Flip'), 60_000);
  for (const { child } of terminals) child.stdin.end(`${':giveup\ny\n'.repeat(10)}a1\n`);
  await Promise.all(terminals.map(({ ended }) => ended));
  expect(stats('ghosts').played).toBe(30);
  expect(readdirSync(join(folder, 'games/ghosts'))).toHaveLength(3);
});

test('only the 50 latest left games are kept', () => {
  const { folder, run } = device();
  const games = join(folder, 'games/hangman');
  mkdirSync(games, { recursive: true });
  const fixture = new URL('fixtures/data-1/games/hangman/left.json', import.meta.url);
  for (let copy = 0; copy < 55; copy++) cpSync(fixture, join(games, `${copy}.json`));
  run(['hangman', '--word', 'newest'], ['n']);
  expect(readdirSync(games)).toHaveLength(50);
  expect(run(['hangman', '--resume']).stdout).toContain('N _ _ _ _ _');
});

test('where nothing can be stored, the game says so and goes on', () => {
  const env = { PARLOUR_DATA: join(scratchFile('file', ''), 'data') };
  const { status, stdout, stderr } = parlour(['hangman', '--word', 'owl'], { input: ['o', 'w'], env });
  expect([status, stdout.includes('O W _')]).toEqual([0, true]);
  expect(stderr).toMatch(/^Saved games and statistics cannot be written .*PARLOUR_DATA.*\n$/);
});

test("the daily puzzle is the local day's, is resumed, and is played once", () => {
  const { run, stats } = device();
  const newYork = clockAt('2022-03-14T00:30:00-04:00', 'America/New_York');
  const tokyo = clockAt('2022-03-14T09:00:00+09:00', 'Asia/Tokyo');
  const { answer, view } = run(['hangman', '--daily', '--json'], [':giveup'], tokyo).json[1];
  expect(view.lives).toBe(6);

  expect(run(['hangman', '--daily'], [answer[0]], newYork).stderr).toContain('parlour hangman --daily');
  const won = run(['hangman', '--daily'], [`:word ${answer}`], newYork).stdout;
  expect(won).toMatch(/Parlour Hangman, daily 2022-03-14\nWon with 0 misses.*\nWithout the clue\n\+ \+\n/);
  expect(run(['hangman', '--daily'], [], newYork).stdout).toContain("You have played today's puzzle");
  expect(stats('hangman', newYork)).toMatchObject({ played: 1, dailyStreak: { current: 1 } });

  const nextDay = clockAt('2022-03-15T00:00:01-04:00', 'America/New_York');
  expect(run(['hangman', '--daily'], [], nextDay).stdout).toMatch(/daily 2022-03-15.*I am thinking/s);
});
