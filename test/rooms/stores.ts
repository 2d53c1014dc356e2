import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFolder } from '../support/command.ts';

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
];
