import type { AddressInfo } from 'node:net';
import fastify from 'fastify';
import { lanAddresses } from './addresses.ts';
import { servePages } from './pages.ts';
import { LOOPBACK } from './ports.ts';

export interface ServerSettings {
  readonly pages: string;
  readonly lan: boolean;
}

export async function createServer({ pages, lan }: ServerSettings) {
  const app = fastify({ forceCloseConnections: true });
  const port = () => (app.server.address() as AddressInfo).port;
  await servePages(app, pages);
  app.get('/healthz', () => ({ name: 'parlour', ok: true }));
  return {
    async listen(wanted: number): Promise<number> {
      await app.listen({ port: wanted, host: lan ? '0.0.0.0' : LOOPBACK });
      return port();
    },
    addresses: () => (lan ? lanAddresses(port()) : []),
    close: () => app.close(),
  };
}
