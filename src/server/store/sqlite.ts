// i18n-ignore-file: SQL, and start-up messages for the operator

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import { type Database, DatabaseUnusable, type Fault, type Tables } from './database.ts';
import { releaseReserve, restoreReserve } from './disk-reserve.ts';
import { migrate } from './migrations.ts';
import { loadSqliteDriver, resultCodeOf, type SqliteConnection } from './sqlite-drivers.ts';

/** Longer statements are for large batches, which come in too many sizes to cache. */
const MAX_CACHED_SQL_LENGTH = 500;

const SETTINGS = `
  pragma busy_timeout = 1000;
  pragma journal_mode = wal;
  pragma synchronous = full;
  -- On macOS, a plain fsync leaves the data in the drive's cache.
  pragma fullfsync = on;
  pragma foreign_keys = on;
  pragma secure_delete = on;`;

/** Rejects with `NoSqliteDriver` or `DatabaseUnusable`. */
export async function openSqlite(folder: string): Promise<Database> {
  const connect = await loadSqliteDriver();
  const connections: SqliteConnection[] = [];
  const open = (name: string) => {
    const path = join(folder, name);
    // Created here, so that only its owner can read the names and secrets in it.
    if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
    const connection = connect(path);
    connections.unshift(connection);
    return connection;
  };
  const close = async () => {
    for (const connection of connections.splice(0)) connection.close();
  };

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The system frees this lock when the process ends, however it ends. It is on a file of its own, so
    // that a backup can still read the rooms.
    open('rooms.lock').exec('pragma busy_timeout = 0; pragma journal_mode = memory; begin exclusive');
    const connection = open('rooms.sqlite');
    connection.exec(SETTINGS);
    const sql = kyselyOn(connection);
    await migrate(sql);
    const checkpoint = () => connection.exec('pragma wal_checkpoint(truncate)');
    const reservePath = join(folder, 'rooms.reserve');
    const reserve = {
      restore: () => restoreReserve(reservePath),
      release() {
        releaseReserve(reservePath);
        checkpoint();
      },
    };
    return { sql, isDamaged: isDamaged(connection), faultOf, scrub: checkpoint, reserve, close };
  } catch (error) {
    await close();
    throw explainOpenError(error as Error, folder);
  }
}

/** A damaged page would otherwise go unnoticed until a room needs it. */
function isDamaged(connection: SqliteConnection): boolean {
  try {
    const [first] = connection.prepare('pragma quick_check(1)').all([]) as { quick_check: string }[];
    return first?.quick_check !== 'ok';
  } catch (error) {
    if (faultOf(error) === 'damaged') return true;
    throw error;
  }
}

export function faultOf(error: unknown): Fault | undefined {
  const code = resultCodeOf(error);
  if (code === 'CORRUPT' || code === 'NOTADB') return 'damaged';
  // A quota or a limit on file size shows as an I/O error.
  return code === 'FULL' || code === 'IOERR' ? 'full' : undefined;
}

export function kyselyOn(connection: SqliteConnection): Kysely<Tables> {
  // Kysely would compile each statement again, and a commit has five.
  const cache = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    close: () => connection.close(),
    prepare(text) {
      const statement = cache.get(text) ?? compile(connection, text);
      if (text.length <= MAX_CACHED_SQL_LENGTH) cache.set(text, statement);
      return statement;
    },
  };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}

/** Node 22.13 cannot say whether a statement returns rows, so Kysely is told that all do. It then only calls `all`. */
function compile(connection: SqliteConnection, text: string): SqliteStatement {
  const statement = connection.prepare(text);
  const all: SqliteStatement['all'] = (parameters) => {
    try {
      return statement.all(parameters);
    } catch (error) {
      // On a full disk SQLite rolls back by itself. This second error would hide the first.
      if (text === 'rollback' && String(error).includes('no transaction is active')) return [];
      throw error;
    }
  };
  return { reader: true, all } as SqliteStatement;
}

function explainOpenError(error: Error, folder: string): DatabaseUnusable {
  if (error instanceof DatabaseUnusable) return error;
  const elsewhere = 'choose another folder with --data.';
  if (resultCodeOf(error) === 'BUSY') {
    return new DatabaseUnusable(
      `Another Parlour is serving the rooms in ${folder}. Stop it, or ${elsewhere}`,
    );
  }
  if (faultOf(error) === 'damaged') {
    const path = join(folder, 'rooms.sqlite');
    return new DatabaseUnusable(`${path} is damaged. Restore a backup, move the file away, or ${elsewhere}`);
  }
  return new DatabaseUnusable(
    `Rooms cannot be kept in ${folder} (${error.message}). Fix that, or ${elsewhere}`,
  );
}
