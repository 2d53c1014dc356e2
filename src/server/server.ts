import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import fastify, { LogController } from 'fastify';
import { lanAddresses } from './addresses.ts';
import { servePages } from './pages.ts';
import { LOOPBACK } from './ports.ts';
import { LIMITS, type Limits } from './rooms/limits.ts';
import type { LiveRooms } from './rooms/live-rooms.ts';
import { type RoomSettings, serveRooms } from './rooms/serve-rooms.ts';
import type { Database } from './store/database.ts';
import { RoomLog } from './store/room-log.ts';

/** Room for a whole hall that connects at once. The system may allow less. */
const BACKLOG = 8192;
/** A database that takes longer than this is as good as down. */
const HEALTH_MS = 3000;

export interface ServerSettings extends Pick<RoomSettings, 'key' | 'publicUrl' | 'trustProxy'> {
  readonly pages: string;
  readonly lan: boolean;
  /** The server closes it when it is closed itself. */
  readonly database: Database;
  readonly limits?: Partial<Limits> | undefined;
  /** Whether to serve /metrics. */
  readonly metrics?: boolean | undefined;
  /** The least level of the lines written to standard error. */
  readonly logLevel?: string | undefined;
}

export async function createServer(settings: ServerSettings) {
  const { pages, lan, database, publicUrl, logLevel = 'silent' } = settings;
  const app = fastify({
    forceCloseConnections: true,
    logger: { level: logLevel, stream: process.stderr, base: null },
    logController: new LogController({ disableRequestLogging: true }),
  });
  const timings = settings.metrics
    ? (await import('./metrics.ts')).serveMetrics(app, () => rooms.census)
    : undefined;
  const log = new RoomLog(database, timings?.commit);
  const port = () => (app.server.address() as AddressInfo).port;
  const addresses = () => (publicUrl ? [publicUrl] : lan ? lanAddresses(port()) : []);

  await servePages(app, pages);
  const limits = { ...LIMITS, ...settings.limits };
  const rooms: LiveRooms = serveRooms(app, { ...settings, log, limits, timings, addresses });
  app.get('/healthz', async (_, reply) => {
    const answered = log.count().then(
      () => true,
      () => false,
    );
    const ok = await Promise.race([answered, sleep(HEALTH_MS, false, { ref: false })]);
    return reply.code(ok ? 200 : 503).send({ name: 'parlour', ok });
  });
  app.addHook('onClose', () => database.close());

  return {
    async listen(wanted: number): Promise<number> {
      await app.listen({ port: wanted, host: lan ? '0.0.0.0' : LOOPBACK, backlog: BACKLOG });
      return port();
    },
    /** Where phones can reach this server, the likeliest first. */
    addresses,
    close: () => app.close(),
  };
}
