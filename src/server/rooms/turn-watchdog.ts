import { GRACE_MS } from '../../rooms/seats.ts';
import type { RoomSocket } from './sockets.ts';

const PING_MS = 1000;
const MAX_UNANSWERED_PINGS = GRACE_MS / PING_MS;

/** Everyone waits for the player whose turn it is, so that player's connections are checked each second. */
export class TurnWatchdog {
  readonly #watched = new Map<RoomSocket, () => void>();

  /** Stops watching all others. */
  watch(sockets: readonly RoomSocket[]): void {
    for (const [socket, stop] of this.#watched) {
      if (sockets.includes(socket)) continue;
      stop();
      this.#watched.delete(socket);
    }
    for (const socket of sockets) {
      if (!this.#watched.has(socket)) this.#watched.set(socket, closeIfSilent(socket));
    }
  }
}

function closeIfSilent(socket: RoomSocket): () => void {
  const { conn } = socket;
  // Pings are counted in place of time, so that a pause of the server is not taken for the player's silence.
  let unanswered = 0;
  const onPacket = () => {
    unanswered = 0;
  };
  const timer = setTimeout(() => {
    if (++unanswered < MAX_UNANSWERED_PINGS) {
      sendPing(conn);
      timer.refresh();
    } else {
      socket.data.wasSilent = true;
      conn.close(true);
    }
  }, PING_MS).unref();
  conn.on('packet', onPacket);
  return () => {
    clearTimeout(timer);
    conn.off('packet', onPacket);
  };
}

/** Every client's transport answers this, unseen by its program. engine.io has no public way to send one. */
function sendPing(conn: RoomSocket['conn']): void {
  (conn as unknown as { sendPacket(type: 'ping'): void }).sendPacket('ping');
}
