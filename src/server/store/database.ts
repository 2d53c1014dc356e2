import type { Kysely, Transaction } from 'kysely';

/** Times are milliseconds since 1970. PostgreSQL gives them back as text, so they are only compared in SQL. */
export interface Tables {
  rooms: { code: string; length: number; active_at: number };
  entries: { room: string; seq: number; entry: string };
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly sql: Kysely<Tables>;
  /** Set where other servers write too. */
  readonly sharing?: {
    /** Tells the other servers, once the transaction commits, that these rooms changed. */
    announce(transaction: Transaction<Tables>, codes: readonly string[]): Promise<void>;
    /** `changed` is called with no code where announcements may have been missed. */
    listen(changed: (code?: string) => void): void;
  };
  /** Whether an error passes by itself, so that what failed is worth asking again. */
  isOutage?(error: unknown): boolean;
  /** Clears deleted rooms out of any file that may still hold them. */
  scrub?(): void;
  close(): Promise<void>;
}

/** A database that cannot be used. The message gives the cause and the remedy, and no password. */
export class DatabaseUnusable extends Error {}
