import { expect, onTestFinished, test } from 'vitest';
import { startRelay } from '../support/relay.ts';
import { clientsOf, eventually, OK, playAll, refused, serveInProcess } from './hosting.ts';
import { networkTo } from './network.ts';
import { STORES } from './stores.ts';

const [SQLITE] = STORES;
const WALRUS = { game: 'hangman', options: { word: 'walrus' } };

test('a move on a stalled connection is pending, shows the stall, and counts once after the reconnect', async () => {
  const { url, room } = await serveInProcess(SQLITE);
  const relay = await startRelay(() => Number(new URL(url).port));
  onTestFinished(relay.close);
  const [host] = await room(WALRUS);
  const ana = await clientsOf(relay.url).join(host.code, 'Ana');
  await host.start();
  const seen = [];
  const note = () => seen.push(`${ana.online ? 'online' : 'offline'} ${ana.pending ?? '-'}`);
  ana.subscribe(note);
  ana.subscribePending(note);
  relay.silence();
  expect(await ana.play('z')).toEqual(OK);
  expect([...new Set(seen)]).toEqual(['online z', 'offline z', 'online -']);
  expect(ana.view.lives).toBe(5);
});

test('a bot that moves whenever it is notified makes each move once', async () => {
  const { room } = await serveInProcess(SQLITE);
  const [host, bot] = await room(WALRUS, 'Bot');
  const answers = [];
  bot.subscribe((view) => {
    if (bot.status === 'playing') answers.push(bot.play('walrus'[view.guesses.length]));
  });
  await host.start();
  await eventually(() => expect(bot.status).toBe('won'));
  expect(await Promise.all(answers)).toEqual(Array(6).fill(OK));
});

test('leave() gives the seat up, the round ends without it, and the report counts it as absent', async () => {
  const { room, join } = await serveInProcess(SQLITE);
  const [host, ana, ben] = await room(WALRUS, 'Ana', 'Ben');
  await host.start();
  await playAll(ana, 'zwalrus');
  expect(await ben.leave()).toEqual(OK);
  await eventually(() => expect([ben.closed?.code, host.answer]).toEqual(['left', 'walrus']));
  expect(host.players.map(({ name }) => name)).toEqual(['Ana']);
  expect((await host.report()).value.players).toMatchObject([
    { name: 'Ana', rounds: [{ secret: 'walrus', status: 'won', cost: 1 }] },
    { name: 'Ben', rounds: [{ secret: 'walrus', status: 'absent' }] },
  ]);
  await expect(join(host.code, { token: ben.token })).rejects.toMatchObject({
    code: 'no-seat',
    reason: 'left',
  });
});

test('a seat moves to another device with its code, and the first is told', async () => {
  const { room, join } = await serveInProcess(SQLITE);
  const [host, phone] = await room(WALRUS, 'Ana');
  await host.start();
  await playAll(phone, 'w');
  await expect(join(host.code, 'Ana')).rejects.toMatchObject({
    code: 'name-taken',
    key: expect.any(String),
    params: { name: '"Ana"' },
  });
  const tablet = await join(host.code, { name: 'Ana', seatCode: (await phone.seatCode()).value });
  await playAll(tablet, 'a');
  expect(tablet.view.letters.slice(0, 3)).toEqual(['w', 'a', null]);
  await eventually(() => expect(phone.closed?.code).toBe('moved'));
  expect(host.players).toMatchObject([{ name: 'Ana', here: true }]);
});

test('the host admits a real name that the filter refuses', async () => {
  const { room, join } = await serveInProcess(SQLITE);
  const [host] = await room(WALRUS);
  await expect(join(host.code, 'Dick')).rejects.toMatchObject({ code: 'bad-name' });
  expect(await host.allowName('Dick')).toEqual(OK);
  expect((await join(host.code, 'Dick')).seat.name).toBe('Dick');
});

test('a player who is removed while offline is told so', async () => {
  const { url, room } = await serveInProcess(SQLITE);
  const [host] = await room(WALRUS);
  const network = await networkTo(url);
  const ana = await network.join(host.code, 'Ana');
  network.down();
  await host.remove(1);
  network.up();
  await eventually(() => expect(ana.closed).toMatchObject(refused('removed')));
});

test('by clue, the words reach the host and not the players, and a false claim is counted', async () => {
  const words = Array.from({ length: 12 }, (_, n) => ({ word: `word${n}`, clue: `clue ${n}` }));
  const { room } = await serveInProcess(SQLITE);
  const [host, ana] = await room({ game: 'bingo', options: { words, size: 3, callBy: 'clue' } }, 'Ana');
  await host.start();
  expect(await ana.play('bingo')).toMatchObject(refused('false-claim'));
  await playAll(host, ['word4']);
  expect(await ana.play('bingo')).toMatchObject(refused('claims-used'));
  expect([host.view.called, ana.view.called]).toEqual([['word4'], ['clue 4']]);
  await host.end();
  await eventually(() => expect(ana.view.called).toEqual(['word4']));
});
