import type { RoomSocket } from './sockets.ts';

/** About what a message costs in memory besides its text. */
const PACKET_OVERHEAD_BYTES = 200;
/** One long message, such as a hall's results, is not yet a backlog. */
const MAX_LONG_MESSAGES = 4;

/**
 * Closes a connection once more than `maxBytes` are queued for it. Nothing is lost: a client that
 * reconnects is sent the room's current state.
 */
export function limitBacklog(connection: RoomSocket['conn'], maxBytes: number): void {
  let queued = 0;
  connection.on('flush', () => {
    queued = 0;
  });
  connection.on('packetCreate', ({ data = '' }) => {
    const wasWithinLimit = queued <= maxBytes;
    queued += Math.min(data.length + PACKET_OVERHEAD_BYTES, maxBytes / MAX_LONG_MESSAGES);
    // Deferred, because the sender does not expect the socket to close during a send.
    if (wasWithinLimit && queued > maxBytes) setImmediate(() => connection.close(true));
  });
}
