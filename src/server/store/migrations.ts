// i18n-ignore-file: start-up messages for the operator
import { type Kysely, type Migration, Migrator, SqliteAdapter, sql } from 'kysely';
import { DatabaseUnusable, type Tables } from './database.ts';

// Add only at the end, and never edit one that was released. SQLite runs them outside a transaction,
// so each must be safe to run again after a crash.
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-rooms-and-entries': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('length', 'integer', (column) => column.notNull())
        .addColumn('active_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('entries')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('entry', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_key', ['room', 'seq'])
        .execute();
    },
  },
  '002-expiry-and-media': {
    async up(db) {
      const { schema } = db;
      const isSqlite = db.getExecutor().adapter instanceof SqliteAdapter;
      // PostgreSQL migrates in a transaction, so there the column cannot be left from a crash.
      const hasColumn = sql`select 1 from pragma_table_info('rooms') where name = 'keep_until'`;
      if (!isSqlite || (await hasColumn.execute(db)).rows.length === 0) {
        await schema
          .alterTable('rooms')
          .addColumn('keep_until', 'bigint', (column) => column.notNull().defaultTo(0))
          .execute();
      }
      await schema
        .createTable('media')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('type', 'text', (column) => column.notNull())
        .addColumn('size', 'integer', (column) => column.notNull())
        .addColumn('bytes', isSqlite ? 'blob' : 'bytea', (column) => column.notNull())
        .addPrimaryKeyConstraint('media_key', ['room', 'id'])
        .execute();
      // Lets the sizes be summed without reading the files.
      await schema.createIndex('media_sizes').ifNotExists().on('media').column('size').execute();
    },
  },
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new DatabaseUnusable('The rooms were stored by a newer Parlour. Update Parlour to open them.');
  }
  if (error) throw error;
}
