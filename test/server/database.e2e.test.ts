import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { RoomLog } from '../../src/server/store/room-log.ts';
import { eventually } from '../rooms/hosting.ts';
import { HAS_POSTGRES, POSTGRES, sharedPostgres } from '../rooms/stores.ts';
import { parlour } from '../support/command.ts';
import { freePort, PASSWORD } from '../support/postgres.ts';
import { startRelay } from '../support/relay.ts';
import { startServer } from '../support/server.ts';

function expectRefusal(url, status, words, args = []) {
  const run = parlour(['serve', '--port', '0', '--database', url, ...args]);
  expect([run.status, run.stdout]).toEqual([status, '']);
  expect(run.stderr).toMatch(words);
  expect(run.stderr).not.toMatch(new RegExp(`${PASSWORD}|\\n\\s+at `));
}

test.each([
  '',
  `mysql://parlour:${PASSWORD}@127.0.0.1/rooms`,
  `host=127.0.0.1 password=${PASSWORD}`,
  `postgres://parlour:${PASSWORD}/x@127.0.0.1/rooms`,
  `postgres://127.0.0.1:1/${PASSWORD}@127.0.0.1/rooms`,
  `postgres://127.0.0.1:1#${PASSWORD}@127.0.0.1/rooms`,
])('"%s" is refused as an address, and not repeated', (url) => {
  expectRefusal(url, 2, /--database takes an address like postgres:/);
});

test('a database that cannot be reached is named, without its password', async () => {
  const port = await freePort();
  const url = `postgres://parlour:${PASSWORD}@127.0.0.1:${port}/rooms`;
  expectRefusal(url, 1, `The database "rooms" at 127.0.0.1:${port} cannot be reached`);
  expectRefusal(url, 2, /cannot be used with option '--data/, ['--data', 'rooms']);
});

/** A fresh database, behind a relay that can fall silent. */
async function behindRelay() {
  const { port } = await sharedPostgres();
  const relay = await startRelay(() => port);
  onTestFinished(relay.close);
  return { relay, url: (await POSTGRES.fresh()).url.replace(`:${port}/`, `:${relay.port}/`) };
}

describe.runIf(HAS_POSTGRES)('on PostgreSQL', () => {
  test('a wrong password, a missing database and a narrow encoding each get their remedy', async () => {
    const postgres = await sharedPostgres();
    expectRefusal(postgres.urlOf('postgres').replace('@', '-not@'), 1, /Check the user and the password/);
    expectRefusal(postgres.urlOf('absent'), 1, /"absent" .* does not exist. Make it with createdb/);
    const narrow = await postgres.createDatabase("encoding 'LATIN1' template template0");
    expectRefusal(narrow, 1, /LATIN1, cannot hold every name/);
  });

  test('servers that start together migrate once, and a newer database is left alone', async () => {
    const postgres = await sharedPostgres();
    const { url } = await POSTGRES.fresh();
    const opened = await Promise.all(Array.from({ length: 6 }, () => openPostgres(url)));
    await Promise.all(opened.map((database) => database.close()));
    const migrations = await postgres.query('select name from kysely_migration order by name', url);
    expect(migrations.filter(({ name }) => name.startsWith('001'))).toHaveLength(1);

    await postgres.query(
      "insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')",
      url,
    );
    expectRefusal(url, 1, /stored by a newer Parlour. Update Parlour/);
  });

  test('/healthz fails while the database says nothing', async () => {
    const { relay, url } = await behindRelay();
    const server = await startServer({ args: ['--database', url] });
    onTestFinished(() => server.stop());
    relay.silence();
    expect((await fetch(`${server.url}healthz`)).status).toBe(503);
    relay.cut();
    await eventually(async () => expect((await fetch(`${server.url}healthz`)).status).toBe(200));
  });

  test('a connection that has died in silence is given up as an outage, and replaced', async () => {
    const { relay, url } = await behindRelay();
    const database = await openPostgres(url);
    onTestFinished(() => database.close());
    const log = new RoomLog(database);
    relay.silence();
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const failure = log.count().catch((error) => error);
    await new Promise(setImmediate);
    vi.advanceTimersByTime(60_000).useRealTimers();
    expect(log.noteFailure(await failure)).toBe('outage');
    expect(await log.count()).toBe(0);
  });

  test('PARLOUR_DATABASE keeps the password off the command line', async () => {
    const { url } = await POSTGRES.fresh();
    const server = await startServer({ env: { PARLOUR_DATABASE: url } });
    onTestFinished(() => server.stop());
    expect(await (await sharedPostgres()).query('select * from rooms', url)).toEqual([]);
  });
});
