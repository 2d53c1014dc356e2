import { relative, sep } from 'node:path';
import helmet from '@fastify/helmet';
import serveFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const SELF = "'self'";

// Helmet's defaults include upgrade-insecure-requests, which leaves phones on plain HTTP a blank page.
const POLICY = {
  defaultSrc: [SELF],
  scriptSrc: [SELF],
  styleSrc: [SELF, "'unsafe-inline'"],
  imgSrc: [SELF, 'data:', 'blob:'],
  fontSrc: [SELF, 'data:'],
  connectSrc: [SELF, 'data:', 'blob:'],
  workerSrc: [SELF, 'blob:'],
  frameSrc: [SELF, 'blob:'],
  objectSrc: ['blob:'],
  baseUri: ["'none'"],
  formAction: [SELF],
  frameAncestors: [SELF],
};

/** Serves the built app in `folder`. */
export async function servePages(app: FastifyInstance, folder: string): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    // Browsers complain of these on plain HTTP, and TLS is the proxy's business.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(serveFiles, {
    root: folder,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // Only the names under assets/ change with their content.
      const lasting = relative(folder, path).startsWith(`assets${sep}`);
      reply.header('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
      reply.header('vary', 'accept-encoding');
    },
  });
  app.setNotFoundHandler((_, reply) =>
    reply.code(404).type('text/plain; charset=utf-8').send('There is no such page. Parlour is at /\n'),
  );
}
