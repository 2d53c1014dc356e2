import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { clientsOf } from './hosting.ts';

/** A phone's connection to `url`, which a test can break. */
export async function networkTo(url, { webSockets = true } = {}) {
  const sockets = new Set();
  let state = 'up';
  const relay = createServer((phone) => {
    if (state === 'down') return phone.destroy();
    const server = connect(Number(new URL(url).port), '127.0.0.1');
    for (const end of [phone, server]) {
      sockets.add(end);
      end.on('error', () => {});
      end.on('close', () => (end === phone ? server.end() : phone.end()));
    }
    phone.on('data', (data) => {
      if (!webSockets && /^upgrade: websocket/im.test(String(data)))
        phone.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      else server.write(data);
    });
    server.on('data', (data) => state === 'deaf' || phone.write(data));
  });
  const cut = () => {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  };
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    cut();
    relay.close();
  });
  return {
    ...clientsOf(`http://127.0.0.1:${relay.address().port}/`),
    down() {
      state = 'down';
      cut();
    },
    up() {
      state = 'up';
    },
    /** Messages still reach the server, and its answers are lost. */
    deafen() {
      state = 'deaf';
    },
  };
}
