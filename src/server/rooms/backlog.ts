import type { Screen } from './audience.ts';

/** About what a message costs in memory besides its text. */
const PACKET_BYTES = 200;
/** One long message, such as a hall's results, is not yet a backlog. */
const LONG_MESSAGES = 4;

/**
 * Hangs up on a connection once more than `most` bytes wait for it to read. Nothing is lost by that: a
 * client that reconnects is sent the room as it then stands.
 */
export function limitBacklog(connection: Screen['conn'], most: number): void {
  let waiting = 0;
  connection.on('flush', () => {
    waiting = 0;
  });
  connection.on('packetCreate', ({ data = '' }) => {
    const wasWithin = waiting <= most;
    waiting += Math.min(data.length + PACKET_BYTES, most / LONG_MESSAGES);
    // Later, because whoever is sending does not expect the screen to vanish meanwhile.
    if (wasWithin && waiting > most) setImmediate(() => connection.close(true));
  });
}
