import fastify, { LogController } from 'fastify';
import type { Refusal } from '../core/result.ts';
import { lanAddresses } from './addresses.ts';
import { Listener } from './listener.ts';
import { serveNetworkAccess } from './network-access.ts';
import { servePages } from './pages.ts';
import { type RoomSettings, refuseRooms, serveRooms } from './rooms/serve-rooms.ts';
import type { Database } from './store/database.ts';

export interface ServerSettings extends RoomSettings {
  /** The folder of the built app. */
  readonly pages: string;
  /** Whether other devices can connect at the start. */
  readonly lan: boolean;
  /** The server closes it when it stops. Given a refusal, the server has no rooms and tells hosts why. */
  readonly database: Database | Refusal;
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
  if ('ok' in database) refuseRooms(app, database, settings);
  else await serveRooms(app, database, settings, addresses);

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
