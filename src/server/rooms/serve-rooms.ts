import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import type { Refusal } from '../../core/result.ts';
import { validate } from '../../core/validate.ts';
import { parseRoomConfig } from '../../rooms/setup.ts';
import { DAMAGED_DATABASE, findStorageProblem, NO_NOTIFICATIONS, serveHealth } from '../health.ts';
import type { Database } from '../store/database.ts';
import { MediaStore } from '../store/media-store.ts';
import { Retention } from '../store/retention.ts';
import { RoomLog } from '../store/room-log.ts';
import { Admission, hashToken } from './admission.ts';
import { limitBacklog } from './backlog.ts';
import { handleConnection, type ServerContext } from './connection.ts';
import { reportFailure } from './failures.ts';
import { LIMITS, type Limits } from './limits.ts';
import { LiveRooms } from './live-rooms.ts';
import { serveMedia } from './serve-media.ts';
import { parserWithWorker } from './setup-parser.ts';
import { attachSockets, type RoomSocket } from './sockets.ts';
import { TokenBuckets } from './token-bucket.ts';

const SWEEP_MS = 60_000;
const expiryRequestSchema = v.object({ code: v.pipe(v.string(), v.regex(/^\w+$/)), token: v.string() });

export interface RoomSettings {
  readonly limits?: Partial<Limits> | undefined;
  /** Required to open a room. */
  readonly key?: string | undefined;
  readonly publicUrl?: string | undefined;
  /** Whether a proxy in front gives the client's address. */
  readonly trustProxy?: boolean | undefined;
  /** The built setup-worker.ts. Without it, long lists are checked on the main thread. */
  readonly setupWorker?: URL | undefined;
  /** Whether to serve /metrics. */
  readonly metrics?: boolean | undefined;
}

/** `addresses` gives those at which phones can reach the server. */
export async function serveRooms(
  app: FastifyInstance,
  database: Database,
  settings: RoomSettings,
  addresses: () => readonly string[],
): Promise<void> {
  const limits = { ...LIMITS, ...settings.limits };
  const timings = settings.metrics
    ? (await import('../metrics.ts')).serveMetrics(app, () => rooms.counts)
    : undefined;
  const log = new RoomLog(database, timings?.commit);
  const services = { log, retention: new Retention(database), limits, logger: app.log, timings };
  const rooms: LiveRooms = new LiveRooms(services);
  const parseSetup = settings.setupWorker ? parserWithWorker(settings.setupWorker) : parseRoomConfig;
  const admission = new Admission(rooms, limits, settings.key, parseSetup);
  const context = { ...services, rooms, admission, parseSetup, addresses };

  const sockets = attachSockets(app, limits, settings.publicUrl);
  sockets.engine.on('connection', (connection) => limitBacklog(connection, limits.backlog));
  sockets.on('connection', (socket) =>
    handleConnection(socket, addressOf(socket, settings.trustProxy), context),
  );
  serveExpiry(app, context);
  const downloads = new TokenBuckets(limits.messages);
  serveMedia(app, new MediaStore(database, limits), downloads, context);
  serveHealth(app, () => findStorageProblem(log, database));
  if (log.isDamaged) app.log.error(DAMAGED_DATABASE.message);
  log.watch({
    onChange: (code) => rooms.catchUp(code),
    onUndelivered: () => app.log.error(NO_NOTIFICATIONS.message),
  });

  const sweep = () => {
    admission.prune();
    downloads.prune();
    return rooms.sweep();
  };
  const sweeper = setInterval(sweep, Math.min(SWEEP_MS, limits.keepMs / 2)).unref();
  app.addHook('onReady', sweep);
  app.addHook('preClose', () => {
    clearInterval(sweeper);
    return rooms.stop();
  });
  app.addHook('onClose', () => database.close());
}

/** For a server that cannot store rooms: every client is told why. */
export function refuseRooms(app: FastifyInstance, reason: Refusal, { publicUrl }: RoomSettings): void {
  serveHealth(app, async () => reason);
  attachSockets(app, LIMITS, publicUrl).on('connection', (socket) => {
    socket.once('hello', (_, reply) => {
      if (typeof reply === 'function') reply(reason);
    });
  });
}

function addressOf({ handshake }: RoomSocket, trustProxy = false): string {
  // The proxy adds the last address. The client can forge those before it.
  const forwarded = trustProxy
    ? String(handshake.headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
    : '';
  return (forwarded || handshake.address).trim();
}

/** A POST, so that neither the code nor the token reaches a proxy's log. */
function serveExpiry(app: FastifyInstance, context: ServerContext): void {
  app.post('/api/room-expiry', { bodyLimit: 200 }, async ({ body }, reply) => {
    const asked = validate(expiryRequestSchema, body, 'bad-message');
    if (!asked.ok) return reply.code(400).send(asked);
    try {
      return { expiresInMs: await context.rooms.expiresInMs(asked.value.code, hashToken(asked.value.token)) };
    } catch (error) {
      // i18n-ignore: log
      return reply.code(503).send(reportFailure(context, 'A request failed', error));
    }
  });
}
