import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { Announcements } from './announcements.ts';
import { type Database, DatabaseUnusable, type Tables } from './database.ts';
import { migrate } from './migrations.ts';

const CONNECT_MS = 5000;
/** A connection that has died in silence shows itself only by not answering. */
const LONGEST_LOAN_MS = 20_000;
const SESSION = [
  // Whatever the database's own defaults, a commit is on disk, and a locked room is read as it now is.
  'synchronous_commit = on',
  "default_transaction_isolation = 'read committed'",
  // A server that freezes with a room locked holds up the others only for so long.
  "idle_in_transaction_session_timeout = '10s'",
  // The planner cannot know that the logs' unread tails are short, and would scan every entry for them.
  'enable_hashjoin = off',
  'enable_mergejoin = off',
  'jit = off',
]
  .map((setting) => `set ${setting};`)
  .join('');
/** SQLSTATE of a lost connection, a deadlock, a shutdown, a standby, too many clients, or the timeout above. */
const PASSING = /^(08|40|57|25006|53300|25P03)/;
/** pg gives these no code. */
const NO_CONNECTION = /^Connection terminated|when trying to connect$|is not queryable$|^timeout expired/;

export async function openPostgres(url: string): Promise<Database> {
  const settings: pg.ClientConfig = {
    connectionString: url,
    fallback_application_name: 'parlour',
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
  };
  const pool = new pg.Pool({ ...settings, min: 1, onConnect: (client) => client.query(SESSION) });
  // An error that nobody hears ends the process. The pool drops the connection, and its query fails.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  let place = '';
  try {
    const { host, port, database } = new pg.Client(settings);
    place = ` "${database}" at ${host}:${port}`;
    await checkEncoding(pool);
    await migrate(sql);
  } catch (error) {
    await pool.end();
    if (error instanceof DatabaseUnusable) throw error;
    throw new DatabaseUnusable(`The database${place} ${trouble(error as NodeJS.ErrnoException)}`);
  }
  limitLoans(pool);
  const sharing = new Announcements(settings);
  return {
    sql,
    sharing,
    isOutage,
    close: async () => void (await Promise.all([sharing.close(), pool.end()])),
  };
}

function isOutage(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return PASSING.test(error.code ?? '');
  // A name with several addresses fails once for each.
  if (error instanceof AggregateError) return error.errors.every(isOutage);
  return error instanceof Error && ('syscall' in error || NO_CONNECTION.test(error.message));
}

async function checkEncoding(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ server_encoding: string }>('show server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new DatabaseUnusable(
    `The database's encoding, ${encoding}, cannot hold every name. Make one with createdb --encoding UTF8.`,
  );
}

function limitLoans(pool: pg.Pool): void {
  const loans = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const hangUp = () => void client.end();
    loans.set(client, setTimeout(hangUp, LONGEST_LOAN_MS));
  });
  pool.on('release', (_, client) => clearTimeout(loans.get(client)));
}

function trouble(error: NodeJS.ErrnoException): string {
  const { code = '', message } = error;
  if (code.startsWith('28') || message.startsWith('SASL')) {
    return `did not let Parlour in (${message}). Check the user and the password.`;
  }
  if (code === '3D000') return 'does not exist. Make it with createdb.';
  if (code === '42501') return `does not let this user keep tables (${message}). Make the user its owner.`;
  if (isOutage(error)) {
    return `cannot be reached (${message || code}). Check the address, and that PostgreSQL is running.`;
  }
  return `cannot be used (${message}). Mend that, or give Parlour an empty database of its own.`;
}
