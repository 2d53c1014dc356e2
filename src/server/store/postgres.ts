// i18n-ignore-file: SQL, and start-up messages for the operator

import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { type Database, DatabaseUnusable, type Tables } from './database.ts';
import { migrate } from './migrations.ts';
import { PgNotifier } from './pg-notifier.ts';
import { explainOpenError, faultOf } from './postgres-errors.ts';

const CONNECT_TIMEOUT_MS = 5000;
/** A connection can die without closing, so one that is held for longer is dropped. */
const MAX_CHECKOUT_MS = 20_000;
const SESSION_SETTINGS = [
  // Whatever the database's own defaults, a commit is on disk, and a locked room is read as it now is.
  'synchronous_commit = on',
  "default_transaction_isolation = 'read committed'",
  // A server that freezes with a room locked blocks the others for no longer than this.
  "idle_in_transaction_session_timeout = '10s'",
  // The planner cannot know that the logs' unread tails are short, and would scan every entry for them.
  'enable_hashjoin = off',
  'enable_mergejoin = off',
  'jit = off',
]
  .map((setting) => `set ${setting};`)
  .join('');

export async function openPostgres(url: string): Promise<Database> {
  const settings: pg.ClientConfig = {
    connectionString: url,
    fallback_application_name: 'parlour',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };
  const pool = new pg.Pool({ ...settings, min: 1, onConnect: (client) => client.query(SESSION_SETTINGS) });
  // An error with no listener would end the process. The pool drops the connection, and its query fails.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  let location = '';
  try {
    const { host, port, database } = new pg.Client(settings);
    location = ` "${database}" at ${host}:${port}`;
    await checkEncoding(pool);
    await migrate(sql);
  } catch (error) {
    await pool.end();
    if (error instanceof DatabaseUnusable) throw error;
    throw new DatabaseUnusable(`The database${location} ${explainOpenError(error as NodeJS.ErrnoException)}`);
  }
  limitCheckoutTime(pool);
  const notifier = new PgNotifier(settings, pool);
  return {
    sql,
    notifier,
    faultOf,
    close: async () => void (await Promise.all([notifier.close(), pool.end()])),
  };
}

async function checkEncoding(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ server_encoding: string }>('show server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new DatabaseUnusable(
    `The database's encoding, ${encoding}, cannot hold every name. Make one with createdb --encoding UTF8.`,
  );
}

function limitCheckoutTime(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const disconnect = () => void client.end();
    timers.set(client, setTimeout(disconnect, MAX_CHECKOUT_MS));
  });
  pool.on('release', (_, client) => clearTimeout(timers.get(client)));
}
