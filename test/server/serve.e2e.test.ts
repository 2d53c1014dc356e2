import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { lanAddresses } from '../../src/server/addresses.ts';
import { dataFolder } from '../../src/server/data-folder.ts';
import { createServer } from '../../src/server/server.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { loadSqliteDriver } from '../../src/server/store/sqlite-drivers.ts';
import { clientsOf, eventually, OK } from '../rooms/hosting.ts';
import { networkTo } from '../rooms/network.ts';
import { scratchFile, scratchFolder, startParlour } from '../support/command.ts';
import { startServer } from '../support/server.ts';

async function running(args = []) {
  const server = await startServer({ args });
  onTestFinished(() => server.stop());
  return server;
}

const serve = (...args) => startParlour(['serve', ...args], { env: { PARLOUR_DATA: scratchFolder() } });
const listensAt = (server) => eventually(() => /listening at http:\/\/([\d.]+)/.exec(server.stderr)[1]);

/** The local address of the socket that listens on `port`, as Linux lists it. */
function boundTo(port) {
  const suffix = port.toString(16).toUpperCase().padStart(4, '0');
  return new RegExp(`(\\w{8}):${suffix} 0{8}:0000 0A`).exec(readFileSync('/proc/net/tcp', 'utf8'))[1];
}

/** Both ports are this test's own, so that the command knocks at nobody else's. */
async function heldPortBeforeAFreeOne() {
  const listening = async (port) => {
    const program = createHttpServer((_, response) => response.end('{"ok":true}'));
    onTestFinished(() => void program.close());
    await once(program.listen(port, '127.0.0.1'), 'listening');
    return program;
  };
  const { port } = (await listening(0)).address();
  const next = await listening(port + 1).catch(() => undefined);
  next?.close();
  return next ? port : heldPortBeforeAFreeOne();
}

test('it listens on loopback alone, unless --lan is given', async () => {
  const [alone, open] = await Promise.all([running(['--log', 'info']), running(['--lan'])]);
  expect(await listensAt(alone)).toBe('127.0.0.1');
  expect(alone.stdout).toContain('add --lan');
  const [address] = lanAddresses(open.port);
  expect(open.stdout).toContain(address ? renderUnicodeCompact(address, { border: 2 }) : 'on no network');
  if (process.platform === 'linux')
    expect([alone.port, open.port].map(boundTo)).toEqual(['0100007F', '00000000']);
  expect((await clientsOf(alone.url).host({ game: 'ghosts' })).links).toEqual([]);
});

test.runIf(process.platform === 'linux')(
  '--open opens the browser, also on a server that is running',
  async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\necho "$1" >> '${folder}/opened'`, { mode: 0o755 });
    const env = { PATH: folder };
    const server = await startServer({ args: ['--open'], env });
    onTestFinished(() => server.stop());
    await startParlour(['serve', '--open', '--port', String(server.port)], { env }).ended;
    const opened = `http://localhost:${server.port}/\n`.repeat(2);
    await eventually(() => expect(readFileSync(join(folder, 'opened'), 'utf8')).toBe(opened));
    expect(server.stdout).toContain('To stop Parlour');
  },
);

test('--public-url is the address in the QR code and in links', async () => {
  const server = await running(['--public-url', 'https://games.example/parlour']);
  expect(server.stdout).toContain(renderUnicodeCompact('https://games.example/parlour/', { border: 2 }));
  const host = await clientsOf(server.url).host({ game: 'ghosts' });
  expect(host.links).toEqual([`https://games.example/parlour/#/join/${host.code}`]);
});

test('it points to a Parlour that holds the port, and is refused the folder that one holds', async () => {
  const first = await running();
  const [samePort, sameFolder] = await Promise.all([
    serve('--port', String(first.port)).ended,
    serve('--port', '0', '--data', first.data).ended,
  ]);
  expect(samePort).toMatchObject({
    status: 0,
    stdout: `Parlour is already running at http://localhost:${first.port}/\n`,
  });
  expect(sameFolder).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/Another Parlour.*--data/),
  });
  expect((await fetch(`${first.url}healthz`)).status).toBe(200);
});

test('it takes a later port where another program holds the usual one, and warns', async () => {
  const port = await heldPortBeforeAFreeOne();
  const { output } = serve('--port', String(port));
  const taken = await eventually(() => Number(/ready at http:\/\/localhost:(\d+)/.exec(output.stdout)[1]));
  expect(taken).toBeGreaterThan(port);
  await eventually(() => expect(output.stderr).toContain(`usual address, http://localhost:${port}/`));
});

test('it stops cleanly with players connected, and they carry on when it is back', async () => {
  const server = await running();
  const [host, ana] = await clientsOf(server.url).room({ game: 'ghosts' }, 'Ana');
  await host.start();
  await server.restart();
  expect(await ana.play('A1')).toEqual(OK);
  expect(await server.stop()).toBe(0);
});

test('it stops without waiting for a phone that has gone silent', async () => {
  const server = await running();
  const wifi = await networkTo(server.url);
  await wifi.host({ game: 'ghosts' });
  wifi.deafen();
  // A WebSocket that is closed politely is given 30 seconds to answer.
  const waitedOut = setTimeout(() => server.kill(), 25_000);
  expect(await server.stop()).toBe(0);
  clearTimeout(waitedOut);
});

test('a deleted room leaves no trace in the files, which only their owner can read', async () => {
  const server = await running();
  const [host] = await clientsOf(server.url).room(
    { game: 'hangman', options: { word: 'walrus' } },
    'Wilhelmina',
  );
  const stored = () =>
    ['', '-wal'].map((end) => readFileSync(join(server.data, `rooms.sqlite${end}`), 'latin1')).join();
  expect(stored()).toMatch(/Wilhelmina/);
  await host.delete();
  expect(stored()).not.toMatch(/Wilhelmina|walrus/);
  if (process.platform !== 'win32') expect(statSync(join(server.data, 'rooms.sqlite')).mode & 0o077).toBe(0);
});

test.each([
  [['--port', '70000'], /from 0 to 65535/],
  [['--public-url', 'games.example'], /--public-url takes/],
  [['--public-url', 'https://ana:secret@games.example'], /--public-url takes/],
  [['--key', ' '], /key is empty/],
])('%j is bad usage', async (args, cause) => {
  expect(await serve('--port', '0', ...args).ended).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

test('a folder that cannot be used, a damaged file and a newer one are explained and left alone', async () => {
  await expect(openSqlite(scratchFile('plain', ''))).rejects.toThrow(/Rooms cannot be kept in .*--data/);

  const rubbish = 'This is no database. '.repeat(100);
  const damaged = scratchFile('rooms.sqlite', rubbish);
  await expect(openSqlite(join(damaged, '..'))).rejects.toThrow(/is damaged. Restore a backup/);
  expect(readFileSync(damaged, 'utf8')).toBe(rubbish);

  const newer = scratchFolder();
  await (await openSqlite(newer)).close();
  const file = (await loadSqliteDriver())(join(newer, 'rooms.sqlite'));
  file.exec("insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')");
  file.close();
  await expect(openSqlite(newer)).rejects.toThrow(/newer Parlour/);
});

test('pages come with a policy that works on plain HTTP, and /healthz follows the database', async () => {
  const pages = scratchFolder();
  writeFileSync(join(pages, 'index.html'), '<p>Parlour');
  const database = await openSqlite(scratchFolder());
  const server = await createServer({ pages, lan: false, database });
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${await server.listen(0)}/`;

  const page = await fetch(url);
  expect([await page.text(), page.headers.get('cache-control')]).toEqual(['<p>Parlour', 'no-cache']);
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self';");
  expect(page.headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect((await fetch(`${url}missing`)).status).toBe(404);
  expect((await fetch(`${url}healthz`)).status).toBe(200);
  await database.close();
  expect((await fetch(`${url}healthz`)).status).toBe(503);
});

test('a real network comes before a virtual one, and loopback and self-made addresses are left out', () => {
  const adapter = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const adapters = {
    lo: adapter('127.0.0.1', true),
    docker0: adapter('172.17.0.1'),
    eth0: adapter('169.254.3.4'),
    wlan0: [{ family: 'IPv6', address: 'fe80::1', internal: false }, ...adapter('192.168.1.5')],
  };
  expect(lanAddresses(80, adapters)).toEqual(['http://192.168.1.5:80/', 'http://172.17.0.1:80/']);
});

test("the data folder follows each system's custom", () => {
  expect(dataFolder({}, 'linux', '/home/ana')).toBe(join('/home/ana/.local/share/parlour'));
  expect(dataFolder({ XDG_DATA_HOME: '/data' }, 'linux', '/home/ana')).toBe(join('/data/parlour'));
  expect(dataFolder({}, 'darwin', '/Users/ana')).toBe(join('/Users/ana/Library/Application Support/Parlour'));
});
