import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { limitBacklog } from '../../src/server/rooms/backlog.ts';
import { encodeBroadcast, sendBeforeAnswer } from '../../src/server/rooms/broadcast.ts';
import { eventually } from '../rooms/hosting.ts';

const TRANSPORTS = [['websocket'], ['polling'], ['polling', 'websocket']].map((transports) => ({
  transports,
}));
const saying = (text) => ({ patch: [[['answer'], text]] });

async function connected(transports) {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const sockets = new Server(http);
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports, reconnection: false });
  onTestFinished(() => {
    client.close();
    http.closeAllConnections();
    sockets.close();
  });
  const heard = [];
  client.on('update', (update) => heard.push(update));
  const [socket] = await once(sockets, 'connection');
  await eventually(() => expect(socket.conn.transport.name).toBe(transports.at(-1)));
  return { socket, heard };
}

test.each(TRANSPORTS)(
  'broadcasts of any length keep their place among other messages, over $transports',
  async ({ transports }) => {
    const { socket, heard } = await connected(transports);
    const envelope = `42${JSON.stringify(['update', saying('')])}`.length;
    // A frame's header changes at 126 and at 65,536 bytes.
    const texts = [125, 126, 127, 300, 65_535, 65_536, 200_000].map(
      (bytes) => `é${'x'.repeat(bytes - envelope - 2)}`,
    );
    const sent = [];
    for (const text of texts) {
      const updates = [text, 'own', 'queued', 'after'].map(saying);
      encodeBroadcast(updates[0])(socket);
      socket.emit('update', updates[1]);
      socket.emit('update', updates[2]);
      encodeBroadcast(updates[3])(socket);
      sent.push(...updates);
      await eventually(() => expect(heard).toHaveLength(sent.length));
      sendBeforeAnswer([socket], updates[0]);
      sendBeforeAnswer([socket], updates[1]);
      socket.emit('update', updates[2]);
      encodeBroadcast(updates[3])(socket);
      sent.push(...updates);
      await eventually(() => expect(heard).toHaveLength(sent.length));
    }
    expect(heard).toEqual(sent);
  },
);

test.each(TRANSPORTS)(
  'one message longer than the backlog is no reason to hang up, over $transports',
  async ({ transports }) => {
    const { socket, heard } = await connected(transports);
    limitBacklog(socket.conn, 10_000);
    for (let turn = 1; turn <= 10; turn++) {
      for (const text of ['before', 'x'.repeat(50_000), 'after']) encodeBroadcast(saying(text))(socket);
      await eventually(() => expect(heard).toHaveLength(3 * turn));
    }
    expect(socket.connected).toBe(true);
  },
);
