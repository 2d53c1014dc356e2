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
    // After an upgrade from long polling, this is the stream of the first poll.
    const stream = conn.request.socket;
    const isIdle = conn.transport.writable && stream.writable && stream.writableLength === 0;
    if (isIdle && conn.transport.name === 'websocket' && !conn.upgraded) stream.write(frame);
    else conn.write(packet);
  };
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
