import type { Update } from '../../rooms/protocol.ts';
import type { Screen } from './audience.ts';

const SOCKET_IO_EVENT = '2';
const ENGINE_IO_MESSAGE = '4';
const WHOLE_TEXT_FRAME = 0x81;
const TWO_BYTE_LENGTH = 126;

/**
 * Sends one update to many screens. socket.io's own broadcast spends a third of its time on queues and
 * callbacks, so a WebSocket with nothing waiting is given the finished frame itself. Any other screen
 * gets the update through its queue, which keeps the order.
 */
export function broadcast(seats: Iterable<readonly Screen[]>, update: Update): void {
  const packet = SOCKET_IO_EVENT + JSON.stringify(['update', update]);
  const frame = framed(Buffer.from(ENGINE_IO_MESSAGE + packet));
  for (const screens of seats) {
    for (const { conn } of screens) {
      // After an upgrade from long polling, this is the socket of the first poll.
      const wire = conn.request.socket;
      const idle = conn.transport.writable && wire.writable && wire.writableLength === 0;
      if (frame && idle && conn.transport.name === 'websocket' && !conn.upgraded) wire.write(frame);
      else conn.write(packet);
    }
  }
}

/** As in RFC 6455, section 5.2. Longer texts are too rare to need the short cut. */
function framed(text: Buffer): Buffer | undefined {
  const { length } = text;
  if (length > 0xffff) return undefined;
  const size = length < TWO_BYTE_LENGTH ? [length] : [TWO_BYTE_LENGTH, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.of(WHOLE_TEXT_FRAME, ...size), text]);
}
