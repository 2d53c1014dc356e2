import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { scratchFolder, startParlour } from '../support/command.ts';
import { eventually, playAll, serveInProcess } from './hosting.ts';
import { STORES } from './stores.ts';

const WALRUS = { game: 'hangman', options: { word: 'walrus' } };
const joining = (args, data = scratchFolder()) =>
  startParlour(['join', ...args], { env: { PARLOUR_DATA: data } });
const shows = ({ output }, text) => eventually(() => expect(output.stdout).toContain(text));

test("a script's moves wait for the start, and joining again takes the seat back", async () => {
  const { url, room } = await serveInProcess(STORES[0]);
  const [host, ben] = await room(WALRUS, 'Ben');
  const data = scratchFolder();
  const first = joining([`${url}#/join/${host.code}`, '--name', 'Ana'], data);
  first.child.stdin.end('w\nw\na\n');
  await shows(first, 'Waiting for the host to start.');
  await host.start();
  expect(await first.ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/already tried W.*W A _ _ _ _/s),
  });

  const second = joining([url.replace('http://', ''), host.code.toLowerCase()], data);
  second.child.stdin.write(':word walrus\n');
  await shows(second, 'Waiting for the others.');
  await playAll(ben, [':giveup']);
  await shows(second, '1  Ana  1 solved, 0 misses');
  expect(host.players).toHaveLength(2);
  await host.remove(2);
  expect(await second.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('removed you') });
  expect(second.output.stdout).not.toContain('\u001B');
});

test('in a hall it shows the calls and the cards, and claims', async () => {
  const { url, room } = await serveInProcess(STORES[0]);
  const [host] = await room({ game: 'bingo', options: { balls: 30 } });
  await host.start();
  const ana = joining([url, host.code, '--name', 'Ana', '--cards', '2']);
  ana.child.stdin.write('bingo\n');
  await shows(ana, 'Not yet: none of your cards has a full house.');
  await playAll(host, Array(30).fill(''));
  await shows(ana, 'Card 2');
  await shows(ana, 'Call 30');
  ana.child.stdin.write('bingo\n');
  await shows(ana, 'Ana has card');
  await host.delete();
  expect(await ana.ended).toMatchObject({ status: 0, stderr: 'This room has been closed.\n' });
});

test('a seat moves to another computer with its code, and :leave gives it up', async () => {
  const { url, room } = await serveInProcess(STORES[0]);
  const [host] = await room(WALRUS);
  const first = joining([url, host.code, '--name', 'Ana']);
  first.child.stdin.write(':seat\n');
  await shows(first, 'with the seat code');
  const [, seatCode] = /seat code (\d{6})/.exec(first.output.stdout);

  const second = joining([url, host.code, '--name', 'Ana', '--seat-code', seatCode]);
  second.child.stdin.write(':leave\n');
  expect(await first.ended).toMatchObject({ status: 0, stderr: 'Your seat has moved to another device.\n' });
  expect(await second.ended).toMatchObject({ status: 0, stderr: 'You have left the room.\n' });
  await eventually(() => expect(host.players).toEqual([]));
});

test('a seat saved in format 1 is taken back', async () => {
  const { url, room } = await serveInProcess(STORES[0]);
  const [host, { token }] = await room(WALRUS, 'Ana');
  const data = scratchFolder();
  mkdirSync(join(data, 'seats'));
  const saved = `{"format":1,"address":"${url}","code":"${host.code}","name":"Ana","token":"${token}"}`;
  writeFileSync(join(data, 'seats', 'saved.json'), saved);
  await shows(joining([url, host.code], data), 'Hangman · Ana');
});

test('a bad address, code or name is explained', async () => {
  const { url, room } = await serveInProcess(STORES[0]);
  const [{ code }] = await room(WALRUS, 'Ana');
  const cases = [
    [[code], /is not an address/],
    [[url, '--name', 'Ben'], /Give the code/],
    [[url, 'AEIOU', '--name', 'Ben'], /is not a room code/],
    [[url, 'BBBBBB', '--name', 'Ben'], /no room with that code/],
    [[url, code], /--name/],
    [[url, code, '--name', 'ana'], /called "ana" already.*--seat-code/],
    [[url, code, '--name', 'Ana', '--seat-code', '1'], /seat code does not match/],
  ];
  for (const [args, cause] of cases) {
    expect(await joining(args).ended).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  }
});

/** Seats a bot that spells the clue, and gives the lines that it has read. */
function spellingBot(url, code) {
  const bot = joining([url, code, '--json']);
  const lines = [];
  createInterface(bot.child.stdout).on('line', (text) => {
    const line = JSON.parse(text);
    lines.push(line);
    if (line.status === 'playing')
      bot.child.stdin.write(`${line.view.clue[line.view.letters.indexOf(null)]}\n`);
  });
  return { ...bot, lines };
}

test.each([
  ['paced', 1],
  ['race', 1],
  ['turns', 2],
])('--json seats a bot that plays word after word: %s', async (mode, count) => {
  const { url, room } = await serveInProcess(STORES[0]);
  const words = ['ox', 'be'].map((word) => ({ word, clue: word }));
  const [host] = await room({
    game: 'hangman',
    mode,
    options: { words },
    ...(mode !== 'paced' && { autoAdvance: 1 }),
  });
  const bots = Array.from({ length: count }, () => spellingBot(url, host.code));
  await eventually(() => expect(host.players).toHaveLength(count));
  await host.start();
  const board = [...Array(2 / count).fill('playing'), 'won'];
  for (const { lines, child, ended } of bots) {
    await eventually(() => expect(lines.map(({ status }) => status)).toEqual([...board, ...board]));
    expect(lines.flatMap(({ answer }) => answer ?? []).toSorted()).toEqual(['be', 'ox']);
    expect(lines.every(({ ok }) => ok)).toBe(true);
    child.stdin.end();
    expect(await ended).toMatchObject({ status: 0 });
  }
});
