import { closeSync, openSync, statSync, writeSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Room } from '../../src/rooms/room.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { loadSqliteDriver } from '../../src/server/store/sqlite-drivers.ts';
import { eventually, OK, playAll, refused, serveInChildProcess, serveInProcess } from '../rooms/hosting.ts';
import { SQLITE, SQLITE_DRIVERS, STORES } from '../rooms/stores.ts';
import { readLog } from '../support/room-log.ts';

const CODE_RACE = { game: 'bulls', options: { secret: '9999', repeats: true } };
const guess = (index) => String(index).padStart(4, '0');

/** A store that gives the same database each time. */
async function reused(store) {
  const fresh = await store.fresh();
  return { ...store, ...fresh, fresh: async () => fresh };
}

function countReplayedEntries() {
  const replay = vi.spyOn(Room, 'replay');
  onTestFinished(() => replay.mockRestore());
  return () => replay.mock.calls.length;
}

/** Adds `count` entries that change nothing, as a long-lived room collects them. */
async function lengthenLog(database, code, count) {
  const { length } = await readLog(database, code);
  const entry = JSON.stringify({ do: 'presence', here: [], dropped: [], left: [], at: Date.now() });
  const rows = Array.from({ length: count }, (_, index) => ({ room: code, seq: length + index, entry }));
  await database.sql.transaction().execute(async (sql) => {
    await sql.insertInto('entries').values(rows).execute();
    await sql
      .updateTable('rooms')
      .set({ length: length + count })
      .where('code', '=', code)
      .execute();
  });
}

async function playUntilRefused(player) {
  for (let index = 0; index < 250; index++) {
    const outcome = await player.play(guess(index));
    if (!outcome.ok) return outcome;
  }
}

describe.each(STORES)('on $name', (store) => {
  test('a log of many pages is replayed while other rooms play on, and is erased whole', async () => {
    const { room, database } = await serveInProcess(store);
    const [host, ana] = await room(CODE_RACE, 'Ana');
    const [other, ben] = await room(CODE_RACE, 'Ben');
    await Promise.all([host.start(), other.start()]);
    await playAll(ana, ['1111']);
    await lengthenLog(database, host.code, 7000);

    // Each replayed entry takes 1 ms by this clock, until Ben has his answer.
    const replayed = countReplayedEntries();
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + Math.min(replayed(), 1000));
    onTestFinished(() => clock.mockRestore());
    const anasMove = ana.play('2222');
    await vi.waitFor(() => expect(replayed()).toBeGreaterThan(0), { interval: 1, timeout: 60_000 });
    await playAll(ben, ['1111']);
    expect(replayed()).toBeLessThan(7000);
    expect([await anasMove, ana.view.guesses.length, replayed()]).toEqual([OK, 2, 7000]);

    await host.delete();
    expect(await readLog(database, host.code)).toEqual([]);
    await playAll(ben, ['2222']);
  });

  test('erasing that a crash interrupted is finished, and the room is never served', async () => {
    const shared = await reused(store);
    const first = await serveInChildProcess(shared);
    const [host] = await first.room(CODE_RACE, 'Ana');
    await first.server.kill();
    const database = await shared.open();
    await database.sql.updateTable('rooms').set({ length: 0, active_at: 0 }).execute();
    await database.close();
    const second = await serveInProcess(shared);
    await expect(second.join(host.code, 'Ben')).rejects.toMatchObject({ code: 'no-room' });
    await eventually(async () => expect(await readLog(second.database, host.code)).toEqual([]));
  });

  test('the start that would pass the size limit is refused, and the last round can be played', async () => {
    const { room } = await serveInProcess(store, { limits: { payloadSize: 3000 } });
    const [host, ana] = await room(CODE_RACE, 'Ana');
    let outcome = OK;
    while (outcome.ok) outcome = await host.start();
    expect([outcome, host.room.round < 200, host.room.phase]).toEqual([
      refused('room-full'),
      true,
      'playing',
    ]);
    expect([await ana.play('1111'), await host.end()]).toEqual([OK, OK]);
  });

  test('a round that reaches the limit on entries can still be ended', async () => {
    const { room } = await serveInProcess(store, { limits: { entries: 6 } });
    const [host, ana] = await room(CODE_RACE, 'Ana');
    await host.start();
    expect(await playUntilRefused(ana)).toEqual(refused('room-full'));
    expect([await host.end(), host.answer, await host.start()]).toEqual([OK, '9999', refused('room-full')]);
  });

  test('a room whose log does not replay says so, and the others play on', async () => {
    const { room, join, database, url } = await serveInProcess(store);
    const [host] = await room(CODE_RACE);
    await lengthenLog(database, host.code, 2);
    await database.sql.updateTable('entries').set({ entry: '{"do":' }).where('seq', '=', 1).execute();
    await expect(join(host.code, 'Ana')).rejects.toThrow(/room’s saved data is damaged/);
    await room(CODE_RACE, 'Ben');
    expect((await fetch(`${url}healthz`)).status).toBe(200);
  });
});

test('on a full disk a room is replayed once, however many moves are refused', async () => {
  const { room, database } = await serveInProcess(SQLITE);
  const [host, ana] = await room(CODE_RACE, 'Ana');
  await host.start();
  const limitPages = (count) =>
    database.sql.executeQuery({ sql: `pragma max_page_count = ${count}`, parameters: [] });
  // SQLite raises this to the pages in use, and then fails as on a full disk.
  await limitPages(1);
  const replayed = countReplayedEntries();
  expect(await playUntilRefused(ana)).toMatchObject({
    code: 'not-stored',
    message: expect.stringMatching(/disk/),
  });
  for (let move = 0; move < 10; move++) expect(await ana.play('8888')).toEqual(refused('not-stored'));
  expect(replayed()).toBe((await readLog(database, host.code)).length);
  await limitPages(1e6);
  await playAll(ana, ['8888']);
});

test('a commit is flushed to the drive itself', async () => {
  const database = await openSqlite((await SQLITE.fresh()).folder);
  onTestFinished(() => database.close());
  const pragma = async (name) =>
    (await database.sql.executeQuery({ sql: `pragma ${name}`, parameters: [] })).rows[0][name];
  expect([await pragma('synchronous'), await pragma('fullfsync'), await pragma('journal_mode')]).toEqual([
    2,
    1,
    'wal',
  ]);
});

describe.each(SQLITE_DRIVERS)('with $name', (store) => {
  test.skipIf(process.platform === 'win32')(
    'a full disk is logged by its cause, and a deletion cures it',
    async () => {
      const launcher = ['sh', '-c', 'ulimit -f 800 && exec "$@"', 'sh'];
      const { room, server } = await serveInChildProcess(store, { launcher });
      const [old] = await room(CODE_RACE, 'Ben');
      const [host, ana] = await room(CODE_RACE, 'Ana');
      await host.start();
      expect(await playUntilRefused(ana)).toEqual(refused('not-stored'));
      await eventually(() => expect(server.stderr).toMatch(/"cause":"[^"]*disk[^"]*","fault":"full"/));
      expect(server.stderr).not.toContain('rollback');
      expect([await old.delete(), await ana.play('8888')]).toEqual([OK, OK]);
    },
  );

  test('a corrupt page fails /healthz from the start, and hosts are not told of a full disk', async () => {
    const shared = await reused(store);
    const path = joinPath(shared.folder, 'rooms.sqlite');
    const { room, host: hostRoom, server, url } = await serveInChildProcess(shared);
    const [host] = await room(CODE_RACE, 'Ana');
    await eventually(() => expect(statSync(joinPath(shared.folder, 'rooms.reserve')).size).toBe(8 * 2 ** 20));
    await server.kill();
    host.close();
    const connection = (await loadSqliteDriver())(path);
    const [{ rootpage }] = connection
      .prepare("select rootpage from sqlite_schema where name = 'entries'")
      .all([]);
    connection.close();
    const file = openSync(path, 'r+');
    writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096);
    closeSync(file);

    await server.restart();
    const health = await fetch(`${url}healthz`);
    expect([health.status, (await health.json()).problem.code]).toEqual([503, 'damaged']);
    expect(server.stderr).toContain('The database is damaged');
    await expect(hostRoom(CODE_RACE)).rejects.toThrow(/database is damaged/);
    await expect(hostRoom({ code: host.code, token: host.token })).rejects.toThrow(/database is damaged/);
  });
});
