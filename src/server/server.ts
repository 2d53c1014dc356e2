import { setTimeout as sleep } from 'node:timers/promises';
import fastify, { type FastifyInstance, LogController } from 'fastify';
import manifest from '../../package.json' with { type: 'json' };
import { type Refusal, reasonOf } from '../core/result.ts';
import { lanAddresses } from './addresses.ts';
import { Listener } from './listener.ts';
import { serveNetworkAccess } from './network-access.ts';
import { servePages } from './pages.ts';
import { LIMITS, type Limits } from './rooms/limits.ts';
import { UNAVAILABLE } from './rooms/live-room.ts';
import type { LiveRooms } from './rooms/live-rooms.ts';
import { type RoomSettings, refuseRooms, serveRooms } from './rooms/serve-rooms.ts';
import type { Database } from './store/database.ts';
import { RoomLog } from './store/room-log.ts';

/** A database that takes longer than this counts as down. */
const HEALTH_TIMEOUT_MS = 3000;

export interface ServerSettings extends Pick<RoomSettings, 'key' | 'publicUrl' | 'trustProxy'> {
  readonly pages: string;
  /** Whether other devices can connect at the start. */
  readonly lan: boolean;
  /** The server closes it when it stops. Given a refusal, the server has no rooms and tells hosts why. */
  readonly database: Database | Refusal;
  readonly limits?: Partial<Limits> | undefined;
  /** Whether to serve /metrics. */
  readonly metrics?: boolean | undefined;
  /** The lowest level that is written to standard error. */
  readonly logLevel?: string | undefined;
}

export async function createServer(settings: ServerSettings) {
  const { pages, database, publicUrl, trustProxy = false, logLevel = 'silent' } = settings;
  const app = fastify({
    forceCloseConnections: true,
    logger: { level: logLevel, stream: process.stderr, base: null },
    logController: new LogController({ disableRequestLogging: true }),
  });
  const listener = new Listener(app.server, settings.lan);
  const addresses = () => (publicUrl ? [publicUrl] : listener.lan ? lanAddresses(listener.port) : []);

  await servePages(app, pages);
  serveNetworkAccess(app, listener, trustProxy || publicUrl !== undefined);
  if ('ok' in database) {
    refuseRooms(app, database, publicUrl);
    serveHealth(app, async () => database);
  } else {
    const timings = settings.metrics
      ? (await import('./metrics.ts')).serveMetrics(app, () => rooms.census)
      : undefined;
    const log = new RoomLog(database, timings?.commit);
    const limits = { ...LIMITS, ...settings.limits };
    const rooms: LiveRooms = serveRooms(app, { ...settings, log, limits, timings, addresses });
    serveHealth(app, () =>
      log.count().then(
        () => undefined,
        () => UNAVAILABLE,
      ),
    );
    app.addHook('onClose', () => database.close());
  }

  return {
    async listen(port: number): Promise<number> {
      await app.listen(listener.listenOptions(port));
      return listener.port;
    },
    /** Where phones can reach this server, the most likely first. */
    addresses,
    close: () => app.close(),
  };
}

function serveHealth(app: FastifyInstance, findProblem: () => Promise<Refusal | undefined>): void {
  app.get('/healthz', async (_, reply) => {
    const problem = await Promise.race([
      findProblem(),
      sleep(HEALTH_TIMEOUT_MS, UNAVAILABLE, { ref: false }),
    ]);
    return reply.code(problem ? 503 : 200).send({
      name: 'parlour',
      ok: !problem,
      version: manifest.version,
      problem: problem && { code: problem.code, ...reasonOf(problem) },
    });
  });
}
