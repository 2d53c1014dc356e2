import { expect, test } from 'vitest';
import { eventually, playAll, serveInChildProcess } from '../rooms/hosting.ts';
import { STORES } from '../rooms/stores.ts';

const [SQLITE] = STORES;

async function metricsOf(url) {
  const reply = await fetch(`${url}metrics`);
  expect(reply.headers.get('content-type')).toMatch(/^text\/plain; version=0\.0\.4/);
  const text = await reply.text();
  const lines = [...text.matchAll(/^parlour_(\w+) (\S+)$/gm)];
  return { text, ...Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)])) };
}

test('there is no /metrics unless it is asked for', async () => {
  const { url } = await serveInChildProcess(SQLITE);
  expect((await fetch(`${url}metrics`)).status).toBe(404);
});

test('/metrics counts rooms, players, commits and broadcasts, and names nobody', async () => {
  const { url, room } = await serveInChildProcess(SQLITE, { args: ['--metrics'] });
  const [host, ana] = await room({ game: 'bingo' }, 'Anastasia', 'Ben');
  await host.start();
  const before = await metricsOf(url);
  await playAll(host, ['', '', '']);
  const after = await metricsOf(url);
  expect(after).toMatchObject({ rooms: 1, players: 2 });
  expect(after.commit_seconds_count - before.commit_seconds_count).toBeGreaterThanOrEqual(3);
  expect(after.broadcast_seconds_count - before.broadcast_seconds_count).toBe(3);
  expect(after.text).not.toMatch(new RegExp(`Anastasia|${host.code}`));

  ana.close();
  await eventually(async () => expect(await metricsOf(url)).toMatchObject({ rooms: 1, players: 1 }));
  await host.delete();
  await eventually(async () => expect(await metricsOf(url)).toMatchObject({ rooms: 0, players: 0 }));
});
