import { io } from 'socket.io-client';
import { expect, onTestFinished, vi } from 'vitest';
import { hostRoom, joinRoom } from '../../src/client/index.ts';
import { createServer } from '../../src/server/server.ts';
import { scratchFolder } from '../support/command.ts';
import { startServer } from '../support/server.ts';

export const OK = { ok: true };
export const refused = (code) => expect.objectContaining({ ok: false, code, message: expect.any(String) });

/** Waits for an expectation to hold. The time is only a guard against hangs. */
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** Clients of `url` that are closed when the test ends. */
export function clientsOf(url) {
  const closeAfterTest = (member) => {
    onTestFinished(() => member.close());
    return member;
  };
  const host = (hosting) => hostRoom(url, hosting).then(closeAfterTest);
  const join = (code, joiner) =>
    joinRoom(url, code, typeof joiner === 'string' ? { name: joiner } : joiner).then(closeAfterTest);
  return {
    url,
    host,
    join,
    /** The host, and then the players in the order of their seats. */
    async room(setup, ...joiners) {
      const members = [await host(setup)];
      for (const joiner of joiners) members.push(await join(members[0].code, joiner));
      return members;
    },
  };
}

/** A server in this process, on a fresh store. */
export async function serveInProcess(store, settings = {}) {
  const database = await (await store.fresh()).open();
  const server = await createServer({ pages: scratchFolder(), lan: false, database, ...settings });
  onTestFinished(() => server.close());
  return { ...clientsOf(`http://127.0.0.1:${await server.listen(0)}/`), database };
}

/** The built `parlour serve` in a process of its own, on a fresh store. */
export async function serveInChildProcess(store, { args = [], ...options } = {}) {
  const fresh = await store.fresh();
  const server = await startServer({ node: store.node, args: [...fresh.args, ...args], ...options });
  onTestFinished(() => server.stop());
  return { ...clientsOf(server.url), server, fresh };
}

/** A bare socket, for saying what the client never would. `traffic` is all that it has received. */
export async function bareSocket(url, options = {}) {
  const socket = io(url, { forceNew: true, reconnection: false, transports: ['websocket'], ...options });
  onTestFinished(() => void socket.close());
  const traffic = [];
  socket.io.engine.on('data', (data) => traffic.push(String(data)));
  socket.on('update', (_, received) => received?.());
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  const token = crypto.randomUUID().replaceAll('-', '');
  let sent = 0;
  return {
    socket,
    traffic,
    token,
    hello: (hello) => socket.emitWithAck('hello', { protocol: 1, token, ...hello }),
    ask: (request) => socket.emitWithAck('ask', { id: `m${sent++}`, ...request }),
  };
}

export async function playAll(member, moves) {
  for (const move of moves) expect(await member.play(move), `the move "${move}"`).toEqual(OK);
}
