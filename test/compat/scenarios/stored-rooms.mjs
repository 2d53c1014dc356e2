import { copyFileSync } from 'node:fs';
import { join } from 'node:path';

const Sqlite =
  process.getBuiltinModule('node:sqlite')?.DatabaseSync ?? (await import('better-sqlite3')).default;

/** Copies a database into a data folder, with its rooms marked as active now so that none has expired. */
export function installDatabase(file, folder) {
  const copy = join(folder, 'rooms.sqlite');
  copyFileSync(file, copy);
  const database = new Sqlite(copy);
  database.prepare('UPDATE rooms SET active_at = ?').run(Date.now());
  database.close();
}
