import { afterAll } from 'vitest';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFolder } from '../support/command.ts';
import { startPostgres } from '../support/postgres.ts';

let started: ReturnType<typeof startPostgres> | undefined;
afterAll(async () => (await started)?.remove());

export const HAS_POSTGRES = Boolean(process.env.PARLOUR_INITDB);

/** Each test file has a PostgreSQL of its own, which it may stop and start. */
export function postgresHere() {
  started ??= startPostgres();
  return started;
}

export const POSTGRES = {
  name: 'PostgreSQL',
  async fresh() {
    const url = await (await postgresHere()).createDatabase();
    return { open: () => openPostgres(url), args: ['--database', url], url };
  },
};

/**
 * The rooms suite runs on each of these. `fresh()` makes an empty store for one test: `open()` connects
 * to it in this process, and `args` point `parlour serve` at it.
 */
export const STORES = [
  {
    name: 'SQLite',
    async fresh() {
      const folder = scratchFolder();
      return { open: () => openSqlite(folder), args: ['--data', folder] };
    },
  },
  ...(HAS_POSTGRES ? [POSTGRES] : []),
];
