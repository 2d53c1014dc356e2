import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { eventually, OK, playAll, serveInChildProcess, serveInProcess } from './hosting.ts';
import { STORES } from './stores.ts';

const [SQLITE] = STORES;
const ENDLESS = { burst: 1e9, perSecond: 1e9 };
const hello = (code) =>
  `420${JSON.stringify(['hello', { protocol: 1, token: 'a'.repeat(32), as: 'player', code, name: 'Slow' }])}`;

/** Each takes a seat, and from then on reads nothing. */
const STALLING = {
  async websocket(url, code) {
    const socket = new WebSocket(`${url}socket.io/?EIO=4&transport=websocket`);
    onTestFinished(() => socket.terminate());
    await once(socket, 'message');
    socket.send('40');
    await once(socket, 'message');
    socket.pause();
    socket.send(hello(code));
  },
  async polling(url, code) {
    const address = `${url}socket.io/?EIO=4&transport=polling`;
    const { sid } = JSON.parse((await (await fetch(address)).text()).slice(1));
    await fetch(`${address}&sid=${sid}`, { method: 'POST', body: '40' });
    await (await fetch(`${address}&sid=${sid}`)).text();
    await fetch(`${address}&sid=${sid}`, { method: 'POST', body: hello(code) });
  },
};

test.each(Object.keys(STALLING))(
  'a player who reads nothing over %s is cut off, and the rest play on',
  async (way) => {
    const { room, url } = await serveInProcess(SQLITE, { limits: { messages: ENDLESS } });
    const words = Array.from({ length: 300 }, (_, n) => ({
      word: [...String(1000 + n)].map((digit) => 'abcdefghij'[digit]).join(''),
      clue: `${n} ${'猫'.repeat(190)}`,
    }));
    const [host, ana] = await room({ game: 'bingo', options: { words, callBy: 'clue' } }, 'Ana');
    await STALLING[way](url, host.code);
    await eventually(() => expect(host.players.map(({ here }) => here)).toEqual([true, true]));
    await host.start();
    await playAll(host, Array(90).fill(''));
    // Taking a call back sends all the clues again, which soon fills the system's own buffers. A missed
    // heartbeat would cut the player off too, but only after these few rounds are long over.
    for (let turn = 0; turn < 600 && host.players[1].here; turn++) {
      await playAll(host, [`:undo ${host.view.called[0]}`, '']);
    }
    await expect.poll(() => host.players.map(({ here }) => here), { timeout: 10_000 }).toEqual([true, false]);
    // Players are sent the clues in place of the words.
    await eventually(() => expect(ana.view).toEqual({ ...host.view, called: host.view.clues }));
  },
);

test('a room that everyone has left leaves the memory, and comes back from the log', async () => {
  const clock = new URL('fake-clock.mjs', import.meta.url);
  const env = { NODE_OPTIONS: `--import ${clock}`, CLOCK_LEAP_MS: '120000' };
  const { room, join, url, server } = await serveInChildProcess(SQLITE, { args: ['--metrics'], env });
  const figures = async () => (await fetch(`${url}metrics`)).text();
  const [host, ana] = await room({ game: 'hangman', options: { word: 'walrus' } }, 'Ana');
  await host.start();
  expect(await ana.play('w')).toEqual(OK);
  expect(await figures()).toContain('\nparlour_rooms 1\n');
  for (const member of [host, ana]) member.close();
  await eventually(async () => {
    process.kill(server.pid, 'SIGUSR2');
    await new Promise((waited) => setTimeout(waited, 200));
    expect(await figures()).toContain('\nparlour_rooms 0\n');
  });
  expect((await join(host.code, { token: ana.token })).view.letters[0]).toBe('w');
});
