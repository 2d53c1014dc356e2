import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lanAddresses } from '../../src/server/addresses.ts';
import { clientsOf, eventually, OK, serveInProcess } from '../rooms/hosting.ts';
import { STORES } from '../rooms/stores.ts';
import { describeInBrowser, expectAccessible, see, useApp } from '../support/browser.ts';
import { startRelay } from '../support/relay.ts';

// Linux routes all of 127.0.0.0/8 to loopback. The server takes only 127.0.0.1 for itself, so this is a phone.
const PHONE = '127.0.0.2';
const onLinux = process.platform === 'linux';

/** Sends what the lobby's button sends, but for `changes`. */
async function put(port, open, { headers = {}, ...changes } = {}) {
  const own = {
    host: `localhost:${port}`,
    origin: `http://localhost:${port}`,
    'content-type': 'application/json',
  };
  const sent = Object.fromEntries(Object.entries({ ...own, ...headers }).filter(([, value]) => value));
  const options = {
    host: '127.0.0.1',
    port,
    path: '/api/network',
    method: 'PUT',
    headers: sent,
    agent: false,
  };
  const [reply] = await once(request({ ...options, ...changes }).end(JSON.stringify({ open })), 'response');
  return { status: reply.statusCode, ...(await json(reply)) };
}

const isOpen = async (port) =>
  (await (await fetch(`http://127.0.0.1:${port}/api/network`)).json()).value.open;
const NOT_LOCAL = { status: 403, code: 'not-local' };

async function serving(settings = {}) {
  const server = await serveInProcess(STORES[0], settings);
  return { ...server, port: Number(new URL(server.url).port) };
}

describe.runIf(onLinux)('a phone', () => {
  test('is let in and shut out with no restart, while the host stays connected', async () => {
    const { host: hostRoom, port } = await serving();
    const phone = clientsOf(`http://${PHONE}:${port}/`);
    const host = await hostRoom({ game: 'ghosts' });
    let hostDropped = false;
    host.subscribe(() => (hostDropped ||= !host.online));
    await expect(once(connect(port, PHONE), 'connect')).rejects.toThrow(/ECONNREFUSED/);

    expect(await put(port, true)).toMatchObject({ value: { open: true, addresses: lanAddresses(port) } });
    const ana = await phone.join(host.code, 'Ana');
    await host.start();
    expect(await put(port, false)).toMatchObject({ value: { open: false, addresses: [] } });
    await eventually(() => expect(ana.online).toBe(false));
    await expect(once(connect(port, PHONE), 'connect')).rejects.toThrow(/ECONNREFUSED/);

    await Promise.all([put(port, true), put(port, true)]);
    expect([await ana.play('A1'), hostDropped]).toEqual([OK, false]);
  });

  test('cannot change access, whatever headers it sends', async () => {
    const { port } = await serving({ lan: true });
    expect(await put(port, false, { host: PHONE })).toMatchObject(NOT_LOCAL);
    expect(await put(port, false, { localAddress: PHONE })).toMatchObject(NOT_LOCAL);
    expect(await (await fetch(`http://${PHONE}:${port}/api/network`)).json()).toMatchObject({
      code: 'not-local',
    });
    expect(await isOpen(port)).toBe(true);
  });

  test('stays shut out, with the cause, where another program holds the port', async () => {
    const { port } = await serving();
    const other = createServer().listen(port, PHONE);
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    expect(await put(port, true)).toMatchObject({
      status: 409,
      message: expect.stringContaining('EADDRINUSE'),
    });
    expect(await isOpen(port)).toBe(false);
  });
});

test('another site, a rebound host name and a request with no origin cannot open it', async () => {
  const { port } = await serving();
  for (const headers of [
    { origin: 'https://other.example' },
    { origin: 'http://localhost:1' },
    { origin: 'null' },
    { origin: undefined },
    { 'sec-fetch-site': 'cross-site' },
    { host: `rebound.example:${port}`, origin: `http://rebound.example:${port}` },
    { host: `localhost.rebound.example:${port}`, origin: `http://localhost.rebound.example:${port}` },
  ]) {
    expect(await put(port, true, { headers }), JSON.stringify(headers)).toMatchObject(NOT_LOCAL);
  }
  expect(await put(port, 'yes')).toMatchObject({ status: 400 });
  expect(await isOpen(port)).toBe(false);
});

test('a request through a proxy on this computer cannot open it', async () => {
  const { port } = await serving();
  const tunnel = await startRelay(() => port);
  onTestFinished(tunnel.close);
  expect(await put(tunnel.port, true)).toMatchObject(NOT_LOCAL);
  // A proxy that rewrites Host.
  expect(await put(tunnel.port, true, { headers: { host: `localhost:${port}` } })).toMatchObject(NOT_LOCAL);
  for (const name of ['forwarded', 'via', 'x-forwarded-for', 'x-real-ip', 'cf-connecting-ip']) {
    expect(await put(port, true, { headers: { [name]: '127.0.0.1' } }), name).toMatchObject(NOT_LOCAL);
  }
  // nginx, with nothing but proxy_pass.
  const old = connect(port, '127.0.0.1');
  old.write(
    `PUT /api/network HTTP/1.0\r\nHost: localhost:${port}\r\nOrigin: http://localhost:${port}\r\n\r\n`,
  );
  expect(await text(old)).toContain('403 Forbidden');
  expect(await isOpen(port)).toBe(false);
});

test.each([{ trustProxy: true }, { publicUrl: 'https://games.example/' }])(
  'with %j nobody can open it',
  async (settings) => expect(await put((await serving(settings)).port, true)).toMatchObject(NOT_LOCAL),
);

describeInBrowser('the lobby', () => {
  const app = useApp();

  test('opens and closes access by a button, and offers it again after a restart', async () => {
    const page = await app.open('#/host');
    const press = (name) => page.getByRole('button', { name }).click();
    await press('Open the room');
    await see(page.getByRole('button', { name: 'Let phones join' })).toBeVisible();
    await expectAccessible(page);
    for (const close of [() => press('Close to phones'), () => app.server.restart()]) {
      await press('Let phones join');
      const [address] = lanAddresses(app.server.port);
      await see(
        address
          ? page.getByRole('img', { name: `QR code for ${address}#/join/` })
          : page.getByText('on no network'),
      ).toBeVisible();
      expect(await isOpen(app.server.port)).toBe(true);
      await close();
      await see(page.getByRole('button', { name: 'Let phones join' })).toBeVisible();
      expect(await isOpen(app.server.port)).toBe(false);
    }
  });
});
