// i18n-ignore-file: HTTP headers, and an error page outside the app
import { relative, sep } from 'node:path';
import helmet from '@fastify/helmet';
import serveFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const SELF = "'self'";

// Helmet's defaults include upgrade-insecure-requests, which leaves phones on plain HTTP a blank page.
const POLICY = {
  defaultSrc: [SELF],
  scriptSrc: [SELF],
  // In old browsers, the container query polyfill loads rewritten style sheets from blobs.
  styleSrc: [SELF, "'unsafe-inline'", 'blob:'],
  imgSrc: [SELF, 'data:', 'blob:'],
  mediaSrc: [SELF, 'blob:'],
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
    // Browsers warn about these on plain HTTP, and TLS is left to the proxy.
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
      const isImmutable = relative(folder, path).startsWith(`assets${sep}`);
      reply.header('cache-control', isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache');
      reply.header('vary', 'accept-encoding');
    },
  });
  app.setNotFoundHandler((_, reply) =>
    reply.code(404).type('text/plain; charset=utf-8').send('There is no such page. Parlour is at /\n'),
  );
}
