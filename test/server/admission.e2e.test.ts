import { expect, test } from 'vitest';
import {
  bareSocket,
  eventually,
  OK,
  refused,
  serveInChildProcess,
  serveInProcess,
} from '../rooms/hosting.ts';
import { SQLITE } from '../rooms/stores.ts';

const GHOSTS = { game: 'ghosts' };

test('wrong seat codes are limited in each room, also when sent at once, and right ones are free', async () => {
  const { room, join } = await serveInProcess(SQLITE, {
    limits: { wrongSeatCodes: { burst: 3, perSecond: 1e-9 } },
  });
  const [host, ana] = await room(GHOSTS, 'Ana');
  const [other] = await room(GHOSTS, 'Ben');
  const take = async ({ code }, name, seatCode) => join(code, { name, seatCode });
  for (let moves = 0; moves < 4; moves++) await take(host, 'Ana', (await host.seatCode(1)).value);
  expect(ana.closed).toMatchObject({ code: 'moved', key: expect.any(String) });

  const { value } = await host.seatCode(1);
  const wrong = value === '000000' ? '000001' : '000000';
  const tries = await Promise.all(
    Array.from({ length: 5 }, () => take(host, 'Ana', wrong).catch(({ code }) => code)),
  );
  expect(tries.sort()).toEqual([...Array(2).fill('too-many-tries'), ...Array(3).fill('wrong-seat-code')]);
  await expect(take(host, 'Ana', value)).rejects.toMatchObject({ code: 'too-many-tries' });
  await join(host.code, 'Cy');
  await take(other, 'Ben', (await other.seatCode(1)).value);
  await eventually(() => expect(host.players.map(({ here }) => here)).toEqual([true, true]));
});

test('a name that the filter refuses gets in where the host has allowed it, and only there', async () => {
  const { host: hostRoom, join } = await serveInProcess(SQLITE);
  const [host, other] = [await hostRoom(GHOSTS), await hostRoom(GHOSTS)];
  await expect(join(host.code, 'Dick')).rejects.toMatchObject({ code: 'bad-name' });
  expect(await host.allowName('dick')).toEqual(OK);
  await join(host.code, 'Dick');
  await expect(join(other.code, 'Dick')).rejects.toMatchObject({ code: 'bad-name' });
});

test('a refusal reaches the client with its key and parameters', async () => {
  const { room, url } = await serveInProcess(SQLITE, { limits: { players: 1 } });
  const [host] = await room(GHOSTS, 'Ana');
  expect(await (await bareSocket(url)).hello({ as: 'player', code: host.code, name: 'Ben' })).toEqual({
    ok: false,
    code: 'room-full',
    message: 'This room is full: it takes 1 player.',
    key: expect.any(String),
    params: { count: 1 },
  });
});

test('a huge text is refused for its size in every field of a hello', async () => {
  const stranger = await bareSocket((await serveInProcess(SQLITE)).url);
  const huge = `a${'\u0301\u0323'.repeat(40_000)}`;
  const player = { as: 'player', code: 'BCDFGH', name: 'Ana' };
  for (const field of ['name', 'code', 'token', 'seatCode']) {
    expect(await stranger.hello({ ...player, [field]: huge }), field).toEqual(refused('bad-message'));
  }
  expect(await stranger.hello({ as: 'host', setup: GHOSTS, key: huge })).toEqual(refused('bad-message'));
});

test('the built server checks a long list in its worker, with the same answers', async () => {
  const { host: hostRoom } = await serveInChildProcess(SQLITE);
  const words = Array.from({ length: 5000 }, (_, n) =>
    String(10_000 + n).replace(/\d/g, (digit) => 'abcdefghij'[digit]),
  );
  const host = await hostRoom({ game: 'hangman', options: { words } });
  expect([await host.start(), await host.end()]).toEqual([OK, OK]);
  expect(words).toContain(host.answer);
  expect(await host.change({ game: 'hangman', options: { words, lives: 0 } })).toEqual(refused('bad-option'));
});
