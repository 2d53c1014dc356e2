import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { type DefaultEventsMap, Server, type Socket } from 'socket.io';
import { type Refusal, reasonOf } from '../../core/result.ts';
import { type ClientEvents, MAX_MESSAGE_BYTES, type ServerEvents } from '../../rooms/protocol.ts';
import type { Limits } from './limits.ts';

// Clients take these from the handshake, so either end notices a dead connection within their sum.
const PING_INTERVAL_MS = 7000;
const PING_TIMEOUT_MS = 7000;

interface SocketData {
  /** The hash of the token with which it entered. */
  token: string;
  /** Set when the server closes it for not answering. */
  wasSilent?: true;
}

type SocketServer = Server<ClientEvents, ServerEvents, DefaultEventsMap, SocketData>;
export type RoomSocket = Socket<ClientEvents, ServerEvents, DefaultEventsMap, SocketData>;

export function attachSockets(
  app: FastifyInstance,
  limits: Limits,
  publicUrl: string | undefined,
): SocketServer {
  const sockets: SocketServer = new Server(app.server, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    connectTimeout: limits.helloMs,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    // i18n-ignore: an HTTP error that no page shows
    allowRequest: (request, answer) => answer('Foreign origin', isOwnOrigin(request, publicUrl)),
  });
  const destroyWebSockets = trackWebSockets(app.server);
  // Fastify would wait for ever on open sockets. Closing their transports makes the clients reconnect,
  // and repeat whatever was not answered.
  app.addHook('preClose', async () => {
    sockets.engine.close();
    destroyWebSockets();
  });
  return sockets;
}

/** Tells the client why, and that it should not reconnect. */
export function closeForGood(socket: RoomSocket, reason: Refusal): void {
  socket.emit('closed', { code: reason.code, ...reasonOf(reason) });
  socket.disconnect();
}

/** Returns a function that destroys every WebSocket, and later ones too. A clean close would wait for silent phones. */
function trackWebSockets(server: HttpServer): () => void {
  const streams = new Set<Duplex>();
  let closing = false;
  server.on('upgrade', (_, stream) => {
    if (closing) stream.destroy();
    else streams.add(stream.once('close', () => streams.delete(stream)));
  });
  return () => {
    closing = true;
    for (const stream of streams) stream.destroy();
  };
}

/** Keeps other sites' pages out. Programs send no origin, and cannot act for a visitor. */
function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, publicUrl: string | undefined): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === host || (publicUrl !== undefined && origin === new URL(publicUrl).origin);
}
