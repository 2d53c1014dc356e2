import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import { type Database, DatabaseUnusable, type Tables } from './database.ts';
import { migrate } from './migrations.ts';

/** Longer statements are for large groups, which come in too many sizes to keep. */
const LONGEST_KEPT = 500;

export async function openSqlite(folder: string): Promise<Database> {
  const opened: Sqlite.Database[] = [];
  const open = (name: string, timeout: number) => {
    const path = join(folder, name);
    // Made here, so that only its owner can read the names and secrets in it.
    if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
    const file = new Sqlite(path, { timeout });
    opened.unshift(file);
    return file;
  };
  const close = async () => {
    for (const file of opened) file.close();
  };

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The system frees this lock when the process ends, however it ends. It is on a file of its own, so
    // that a backup can still read the rooms.
    open('rooms.lock', 0).exec('pragma journal_mode = memory; begin exclusive');
    const file = open('rooms.sqlite', 1000);
    for (const setting of [
      'journal_mode = wal',
      'synchronous = full',
      'foreign_keys = on',
      'secure_delete = on',
    ]) {
      file.pragma(setting);
    }
    const sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database: reusingStatements(file) }) });
    await migrate(sql);
    return { sql, scrub: () => void file.pragma('wal_checkpoint(truncate)'), close };
  } catch (error) {
    await close();
    throw explained(error as NodeJS.ErrnoException, folder);
  }
}

/** Kysely would compile each statement anew, and a commit has five. */
function reusingStatements(file: Sqlite.Database): SqliteDatabase {
  const kept = new Map<string, Sqlite.Statement>();
  return {
    close: () => file.close(),
    prepare(text) {
      const statement = kept.get(text) ?? file.prepare(text);
      if (text.length <= LONGEST_KEPT) kept.set(text, statement);
      return statement;
    },
  };
}

function explained(error: NodeJS.ErrnoException, folder: string): DatabaseUnusable {
  if (error instanceof DatabaseUnusable) return error;
  const elsewhere = 'choose another folder with --data.';
  if (error.code === 'SQLITE_BUSY') {
    return new DatabaseUnusable(
      `Another Parlour is serving the rooms in ${folder}. Stop it, or ${elsewhere}`,
    );
  }
  if (error.code === 'SQLITE_NOTADB' || error.code === 'SQLITE_CORRUPT') {
    const path = join(folder, 'rooms.sqlite');
    return new DatabaseUnusable(`${path} is damaged. Restore a backup, move the file away, or ${elsewhere}`);
  }
  return new DatabaseUnusable(
    `Rooms cannot be kept in ${folder} (${error.message}). Mend that, or ${elsewhere}`,
  );
}
