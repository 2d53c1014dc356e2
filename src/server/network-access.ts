import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ok, refuse } from '../core/result.ts';
import { booleanField, strictFields, validate } from '../core/validate.ts';
import { msg } from '../i18n/messages.ts';
import { lanAddresses } from './addresses.ts';
import type { Listener } from './listener.ts';
import { isFromLocalPage } from './local-request.ts';

const PATH = '/api/network';
const NOT_LOCAL = refuse('not-local', msg('Only a page on the computer that runs Parlour can change this.'));
const changeSchema = strictFields({ open: booleanField('open') });

/** Serves the "Let phones join" button. Behind a proxy, no request can be trusted to be local. */
export function serveNetworkAccess(app: FastifyInstance, listener: Listener, behindProxy: boolean): void {
  const isAllowed = ({ raw }: FastifyRequest) => !behindProxy && isFromLocalPage(raw);
  const status = () => ok({ open: listener.lan, addresses: listener.lan ? lanAddresses(listener.port) : [] });

  // Always 200: a page asks this to learn whether to show the button.
  app.get(PATH, (request, reply) =>
    reply.header('cache-control', 'no-store').send(isAllowed(request) ? status() : NOT_LOCAL),
  );

  app.put(PATH, { bodyLimit: 100 }, async (request, reply) => {
    if (!isAllowed(request)) return reply.code(403).send(NOT_LOCAL);
    const change = validate(changeSchema, request.body, 'bad-message');
    if (!change.ok) return reply.code(400).send(change);
    try {
      await listener.setLan(change.value.open);
      // i18n-ignore: log
      app.log.info(change.value, 'Network access was changed');
      return status();
    } catch (error) {
      const reason = msg(
        'Port {port} cannot be opened to the network ({cause}). Close any other program that uses it, and try again.',
        { port: String(listener.port), cause: String((error as NodeJS.ErrnoException).code) },
      );
      return reply.code(409).send(refuse('port-unusable', reason));
    }
  });
}
