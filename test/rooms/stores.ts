import { afterAll } from 'vitest';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFolder } from '../support/command.ts';
import { startPostgres } from '../support/postgres.ts';

let started: ReturnType<typeof startPostgres> | undefined;
afterAll(async () => (await started)?.remove());

export const HAS_POSTGRES = Boolean(process.env.PARLOUR_INITDB);

/** Each test file has a PostgreSQL of its own, which it may stop and start. */
export function sharedPostgres() {
  started ??= startPostgres();
  return started;
}

export const POSTGRES = {
  name: 'PostgreSQL',
  async fresh() {
    const url = await (await sharedPostgres()).createDatabase();
    return { open: () => openPostgres(url), args: ['--database', url], url };
  },
};

export const SQLITE = {
  name: 'SQLite',
  async fresh() {
    const folder = scratchFolder();
    return { open: () => openSqlite(folder), args: ['--data', folder], folder };
  },
};

/**
 * The rooms suite runs on each of these. `fresh()` makes an empty store for one test: `open()` connects
 * to it in this process, and `args` point `parlour serve` at it.
 */
export const STORES = [SQLITE, ...(HAS_POSTGRES ? [POSTGRES] : [])];

/** Whether this Node uses better-sqlite3. */
export const HAS_ADDON = !process.getBuiltinModule('node:sqlite');

/** SQLite through each driver. `node` is the program that runs the server. */
export const SQLITE_DRIVERS = [
  { ...SQLITE, name: 'better-sqlite3', node: HAS_ADDON ? process.execPath : undefined },
  { ...SQLITE, name: 'node:sqlite', node: process.env.PARLOUR_NEW_NODE },
].filter(({ node }) => node);

export const CRASH_STORES = [...SQLITE_DRIVERS, ...STORES.slice(1)];
