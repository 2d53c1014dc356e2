import type { Writable } from 'node:stream';
import type { Update } from '../../rooms/protocol.ts';
import type { RoomSocket } from './sockets.ts';

// This uses internals of socket.io and engine.io. Both are pinned, and test/server/internals.test.ts checks them.

const SOCKET_IO_EVENT = '2';
const ENGINE_IO_MESSAGE = '4';
const FINAL_TEXT_FRAME = 0x81;
const TWO_BYTE_LENGTH = 126;
const EIGHT_BYTE_LENGTH = 127;

/**
 * Encodes an update once, and returns a function that sends it to a socket. socket.io's own broadcast
 * spends a third of its time on queues and callbacks, so a WebSocket with nothing queued is given the
 * finished frame directly. Any other socket gets the update through its queue, which keeps the order.
 */
export function encodeBroadcast(update: Update): (socket: RoomSocket) => void {
  const packet = SOCKET_IO_EVENT + JSON.stringify(['update', update]);
  const frame = toFrame(Buffer.from(ENGINE_IO_MESSAGE + packet));
  return ({ conn }) => {
    const stream = idleStreamOf(conn);
    if (stream) stream.write(frame);
    else conn.write(packet);
  };
}

let corked: Writable[] = [];

function uncorkAll(): void {
  const streams = corked;
  corked = [];
  for (const stream of streams) stream.uncork();
}

/**
 * Sends an update that the answer to a request is about to follow. The stream is held until the end of this
 * turn of the event loop, so that both leave in one system call.
 */
export function sendBeforeAnswer(sockets: readonly RoomSocket[], update: Update): void {
  const send = encodeBroadcast(update);
  for (const socket of sockets) {
    const stream = idleStreamOf(socket.conn);
    stream?.cork();
    if (stream && corked.push(stream) === 1) setImmediate(uncorkAll);
    send(socket);
  }
}

/** The stream of a WebSocket that has nothing queued. */
function idleStreamOf({ request, transport, upgraded }: RoomSocket['conn']): Writable | undefined {
  // After an upgrade from long polling, this is the stream of the first poll.
  const stream = request.socket;
  const isIdle = transport.writable && stream.writable && stream.writableLength === 0;
  return isIdle && transport.name === 'websocket' && !upgraded ? stream : undefined;
}

/** As in RFC 6455, section 5.2. */
function toFrame(text: Buffer): Buffer {
  const { length } = text;
  // Buffer.of keeps the lowest byte of each number.
  const size =
    length < TWO_BYTE_LENGTH
      ? [length]
      : length <= 0xffff
        ? [TWO_BYTE_LENGTH, length >> 8, length]
        : [EIGHT_BYTE_LENGTH, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length];
  return Buffer.concat([Buffer.of(FINAL_TEXT_FRAME, ...size), text]);
}
