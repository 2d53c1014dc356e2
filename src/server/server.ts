import type { AddressInfo } from 'node:net';
import fastify, { LogController } from 'fastify';
import { lanAddresses } from './addresses.ts';
import { servePages } from './pages.ts';
import { LOOPBACK } from './ports.ts';
import { LIMITS, type Limits } from './rooms/limits.ts';
import { type RoomSettings, serveRooms } from './rooms/serve-rooms.ts';
import type { Database } from './store/database.ts';
import { RoomLog } from './store/room-log.ts';

/** Room for a whole hall that connects at once. The system may allow less. */
const BACKLOG = 8192;

export interface ServerSettings extends Pick<RoomSettings, 'key' | 'publicUrl' | 'trustProxy'> {
  readonly pages: string;
  readonly lan: boolean;
  /** The server closes it when it is closed itself. */
  readonly database: Database;
  readonly limits?: Partial<Limits> | undefined;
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
  const log = new RoomLog(database);
  const port = () => (app.server.address() as AddressInfo).port;
  const addresses = () => (publicUrl ? [publicUrl] : lan ? lanAddresses(port()) : []);

  await servePages(app, pages);
  serveRooms(app, { ...settings, log, limits: { ...LIMITS, ...settings.limits }, addresses });
  app.get('/healthz', async (_, reply) => {
    const ok = await log.count().then(
      () => true,
      () => false,
    );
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
