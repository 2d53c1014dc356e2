import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { clientsOf, OK } from '../rooms/hosting.ts';
import { HAS_ADDON, SQLITE_DRIVERS } from '../rooms/stores.ts';
import { scratchFolder } from '../support/command.ts';
import { startServer } from '../support/server.ts';

// Release 0.1.0 was ended with kill -9 after Ana played w, a, z and l. All of it is still in the WAL.
const KILLED = new URL('fixtures/killed-1/', import.meta.url);
const { code, token, killedAt } = JSON.parse(readFileSync(new URL('seat.json', KILLED), 'utf8'));
const CLOCK = {
  NODE_OPTIONS: `--import ${new URL('../rooms/fake-clock.mjs', import.meta.url)}`,
  CLOCK_AHEAD_MS: String(killedAt - Date.now()),
};

async function running(options) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

describe.each(SQLITE_DRIVERS)('$name', ({ node }) => {
  test('opens the WAL that the release left, silently, and leaves one that every driver opens', async () => {
    const folder = scratchFolder();
    for (const name of ['rooms.sqlite', 'rooms.sqlite-wal', 'rooms.sqlite-shm']) {
      writeFileSync(join(folder, name), gunzipSync(readFileSync(new URL(`${name}.gz`, KILLED))));
    }
    const expected = ['w', 'a', 'l', null, null, null];
    for (const [turn, driver] of [{ node }, ...SQLITE_DRIVERS].entries()) {
      const server = await running({ node: driver.node, args: ['--data', folder], env: CLOCK });
      const ana = await clientsOf(server.url).join(code, { token });
      expect(ana.view.letters).toEqual(expected);
      expected[3 + turn] = 'rus'[turn];
      expect(await ana.play('rus'[turn])).toEqual(OK);
      await server.kill();
      ana.close();
      expect(server.stderr).toBe('');
    }
  });

  test('keeps a second server out of its folder, whichever driver that has', async () => {
    const first = await running({ node });
    for (const second of SQLITE_DRIVERS) {
      await expect(running({ node: second.node, args: ['--data', first.data] })).rejects.toThrow(
        /Another Parlour/,
      );
    }
  });

  test('names a file that is no database', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'rooms.sqlite'), 'This is no database. '.repeat(100));
    await expect(running({ node, args: ['--data', folder] })).rejects.toThrow(/rooms.sqlite is damaged/);
  });
});

async function expectAllButRooms(server, cause) {
  const health = await fetch(`${server.url}healthz`);
  const { name, problem } = await health.json();
  expect([health.status, name, problem.code]).toEqual([503, 'parlour', 'no-storage']);
  expect(problem).toMatchObject({ message: expect.stringMatching(cause), key: expect.any(String) });
  expect(problem.message).toContain('Install Node 22.13 or later');
  expect(server.stderr).toContain(problem.message);
  expect(server.stderr).not.toMatch(/--data|NODE_MODULE_VERSION/);
  expect(readdirSync(server.data)).toEqual([]);
  expect(await (await fetch(server.url)).text()).toContain('<title>');
  await expect(clientsOf(server.url).host({ game: 'ghosts' })).rejects.toMatchObject({
    code: 'no-storage',
    message: problem.message,
  });
  expect(await server.stop()).toBe(0);
}

test('with no driver, everything but rooms is served, and hosts are told why', async () => {
  const builtIn = process.getBuiltinModule('node:sqlite') ? '--no-experimental-sqlite' : '';
  await expectAllButRooms(
    await running({ env: { NODE_OPTIONS: `--no-addons ${builtIn}` } }),
    /offers no SQLite/,
  );
});

test.runIf(HAS_ADDON && process.env.PARLOUR_NEW_NODE)(
  'an addon that was built for another Node is named, and the data folder is not blamed',
  async () => {
    const env = { NODE_OPTIONS: '--no-experimental-sqlite' };
    const server = await running({ node: process.env.PARLOUR_NEW_NODE, env });
    await expectAllButRooms(server, /built for another version of Node.*npm rebuild better-sqlite3/);
  },
);
