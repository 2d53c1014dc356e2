import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import manifest from '../../package.json' with { type: 'json' };
import { type Refusal, reasonOf, refuse } from '../core/result.ts';
import { msg } from '../i18n/messages.ts';
import { UNAVAILABLE } from './rooms/failures.ts';
import type { Database } from './store/database.ts';
import type { RoomLog } from './store/room-log.ts';

/** A database that takes longer than this counts as down. */
const TIMEOUT_MS = 3000;

export const DAMAGED_DATABASE = refuse(
  'damaged',
  msg(
    'The database is damaged, and some rooms will not work. Stop Parlour, and restore a backup or move the database away.',
  ),
);
export const NO_NOTIFICATIONS = refuse(
  'no-notifications',
  msg(
    'PostgreSQL’s notifications do not reach this server, so news from other servers comes late. PgBouncer in transaction mode does this: connect directly, or use session mode.',
  ),
);

export function serveHealth(app: FastifyInstance, findProblem: () => Promise<Refusal | undefined>): void {
  app.get('/healthz', async (_, reply) => {
    const problem = await Promise.race([findProblem(), sleep(TIMEOUT_MS, UNAVAILABLE, { ref: false })]);
    return reply.code(problem ? 503 : 200).send({
      name: 'parlour',
      ok: !problem,
      version: manifest.version,
      problem: problem && { code: problem.code, ...reasonOf(problem) },
    });
  });
}

export async function findStorageProblem(log: RoomLog, { notifier }: Database): Promise<Refusal | undefined> {
  let answered = true;
  await log.count().catch((error) => {
    answered = false;
    log.noteFailure(error);
  });
  if (log.isDamaged) return DAMAGED_DATABASE;
  if (!answered) return UNAVAILABLE;
  return (await notifier?.isDelivering()) === false ? NO_NOTIFICATIONS : undefined;
}
