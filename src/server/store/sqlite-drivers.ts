import type { SqliteStatement } from 'kysely';
import { type Message, msg } from '../../i18n/messages.ts';

/** What Parlour needs of a connection, from either driver. */
export interface SqliteConnection {
  exec(sql: string): void;
  prepare(sql: string): Pick<SqliteStatement, 'all'>;
  close(): void;
}

export type SqliteDriver = (path: string) => SqliteConnection;

/** Neither driver loads. The data folder has not been touched. */
export class NoSqliteDriver extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.message);
    this.reason = reason;
  }
}

/** Node's own driver from version 22.13, and otherwise better-sqlite3, which is an optional native addon. */
export async function loadSqliteDriver(): Promise<SqliteDriver> {
  try {
    return builtInDriver() ?? (await addonDriver());
  } catch (error) {
    throw new NoSqliteDriver(explainAddonError(error as NodeJS.ErrnoException));
  }
}

interface NodeSqlite {
  DatabaseSync: new (
    path: string,
  ) => {
    exec(sql: string): void;
    prepare(sql: string): { all(...parameters: unknown[]): unknown[] };
    close(): void;
  };
}

function builtInDriver(): SqliteDriver | undefined {
  const sqlite = withoutExperimentalWarning(
    () => process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined,
  );
  if (!sqlite) return undefined;
  return (path) => {
    const connection = new sqlite.DatabaseSync(path);
    return {
      exec: (sql) => connection.exec(sql),
      close: () => connection.close(),
      prepare(sql) {
        const statement = connection.prepare(sql);
        return { all: (parameters) => statement.all(...parameters) };
      },
    };
  };
}

/** Node 22 warns as it loads the module. A user can do nothing about that. */
function withoutExperimentalWarning<T>(load: () => T): T {
  const { emitWarning } = process;
  process.emitWarning = (...args: unknown[]) => {
    if (args[1] !== 'ExperimentalWarning') Reflect.apply(emitWarning, process, args);
  };
  try {
    return load();
  } finally {
    process.emitWarning = emitWarning;
  }
}

async function addonDriver(): Promise<SqliteDriver> {
  const { default: Sqlite } = await import('better-sqlite3');
  // The addon loads with the first connection.
  new Sqlite(':memory:').close();
  return (path) => {
    const connection = new Sqlite(path);
    return {
      exec: (sql) => connection.exec(sql),
      close: () => connection.close(),
      prepare(sql) {
        const statement = connection.prepare(sql);
        return {
          all(parameters) {
            if (statement.reader) return statement.all(parameters);
            statement.run(parameters);
            return [];
          },
        };
      },
    };
  };
}

function explainAddonError({ code, message }: NodeJS.ErrnoException): Message {
  const version = process.versions.node;
  // i18n-ignore: Node's own error
  if (message.includes('NODE_MODULE_VERSION') || message.includes('did not self-register')) {
    return msg(
      'Rooms are off, because better-sqlite3 was built for another version of Node than {version}. Install Node 22.13 or later, or run "npm rebuild better-sqlite3". Then start Parlour again.',
      { version },
    );
  }
  if (code?.endsWith('MODULE_NOT_FOUND')) {
    return msg(
      'Rooms are off, because Node {version} offers no SQLite and better-sqlite3 is not installed. Install Node 22.13 or later, and start Parlour again.',
      { version },
    );
  }
  // i18n-ignore: the addon loader's own error
  if (message.includes('Could not locate the bindings file')) {
    return msg(
      'Rooms are off, because Node {version} offers no SQLite and better-sqlite3 has not been built. Install Node 22.13 or later, or run "npm rebuild better-sqlite3". Then start Parlour again.',
      { version },
    );
  }
  return msg(
    'Rooms are off, because Node {version} offers no SQLite and better-sqlite3 does not load ({cause}). Install Node 22.13 or later, and start Parlour again.',
    { version, cause: code ?? message.replace(/\n.*/s, '') },
  );
}

// From https://sqlite.org/rescode.html. node:sqlite gives the number, and better-sqlite3 the name.
const RESULT_CODES: Readonly<Record<number, string>> = {
  5: 'BUSY',
  10: 'IOERR',
  11: 'CORRUPT',
  13: 'FULL',
  26: 'NOTADB',
};

/** An error's primary result code, such as `BUSY`. */
export function resultCodeOf(error: unknown): string | undefined {
  const { errcode, code } = Object(error) as { errcode?: number; code?: unknown };
  return errcode === undefined ? /^SQLITE_([A-Z]+)/.exec(String(code))?.[1] : RESULT_CODES[errcode & 0xff];
}
