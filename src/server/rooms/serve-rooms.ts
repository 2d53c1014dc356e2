import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import type { Refusal } from '../../core/result.ts';
import { MAX_MESSAGE_BYTES } from '../../rooms/protocol.ts';
import type { Timings } from '../figures.ts';
import type { RoomLog } from '../store/room-log.ts';
import type { Sockets } from './audience.ts';
import { limitBacklog } from './backlog.ts';
import { Door } from './door.ts';
import { LIMITS, type Limits } from './limits.ts';
import { LiveRooms } from './live-rooms.ts';
import { serveVisit } from './visit.ts';

const SWEEP_MS = 60_000;

export interface RoomSettings {
  readonly log: RoomLog;
  readonly limits: Limits;
  /** Asked of whoever opens a room. */
  readonly key?: string | undefined;
  readonly publicUrl?: string | undefined;
  /** Whether a proxy in front says who is calling. */
  readonly trustProxy?: boolean | undefined;
  readonly timings?: Timings | undefined;
  addresses(): readonly string[];
}

export function serveRooms(app: FastifyInstance, settings: RoomSettings): LiveRooms {
  const { log, limits, key, publicUrl, trustProxy, addresses } = settings;
  const sockets = attachSockets(app, limits, publicUrl);
  sockets.engine.on('connection', (connection) => limitBacklog(connection, limits.backlog));
  const services = { log, limits, logger: app.log, timings: settings.timings };
  const rooms = new LiveRooms(services);
  const house = { ...services, rooms, door: new Door(rooms, limits, key), addresses };
  sockets.on('connection', (screen) => {
    // The proxy adds the last address. Those before it are the caller's own word.
    const forwarded =
      trustProxy &&
      String(screen.handshake.headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1);
    serveVisit(screen, (forwarded || screen.handshake.address).trim(), house);
  });

  const sweep = () => {
    house.door.forgetIdle();
    return rooms.sweep().catch((error) => app.log.error({ cause: String(error) }, 'Expiry failed'));
  };
  const sweeper = setInterval(sweep, Math.min(SWEEP_MS, limits.keepMs)).unref();
  app.addHook('onReady', sweep);
  app.addHook('preClose', () => {
    clearInterval(sweeper);
    return rooms.stop();
  });
  return rooms;
}

/** For a server that cannot store rooms: every client is told why. */
export function refuseRooms(app: FastifyInstance, reason: Refusal, publicUrl: string | undefined): void {
  attachSockets(app, LIMITS, publicUrl).on('connection', (socket) => {
    socket.once('hello', (_, reply) => {
      if (typeof reply === 'function') reply(reason);
    });
  });
}

function attachSockets(app: FastifyInstance, limits: Limits, publicUrl: string | undefined): Sockets {
  const sockets: Sockets = new Server(app.server, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    connectTimeout: limits.helloMs,
    allowRequest: (request, answer) => answer('Foreign origin', isOwnOrigin(request, publicUrl)),
  });
  const cutWebSockets = webSocketCutter(app.server);
  // Fastify would wait for ever on open sockets. Closing them underneath makes the clients reconnect,
  // and repeat whatever was not answered.
  app.addHook('preClose', async () => {
    sockets.engine.close();
    cutWebSockets();
  });
  return sockets;
}

/** Cuts every WebSocket, now and from then on. A polite close would wait for phones that have gone silent. */
function webSocketCutter(server: HttpServer): () => void {
  const open = new Set<Duplex>();
  let cut = false;
  server.on('upgrade', (_, line) => {
    if (cut) line.destroy();
    else open.add(line.once('close', () => open.delete(line)));
  });
  return () => {
    cut = true;
    for (const line of open) line.destroy();
  };
}

/** Keeps other sites' pages out. Programs send no origin, and have no visitor to abuse. */
function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, publicUrl: string | undefined): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === host || (publicUrl !== undefined && origin === new URL(publicUrl).origin);
}
