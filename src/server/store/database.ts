import type { Kysely, Transaction } from 'kysely';

/** Times are milliseconds since 1970. PostgreSQL returns them as text. */
export interface Tables {
  /** A `length` of 0 marks a deleted room, whose entries are still being erased. No room expires before `keep_until`. */
  rooms: { code: string; length: number; active_at: number; keep_until: number };
  entries: { room: string; seq: number; entry: string };
  /** A host's own pictures and recordings. */
  media: { room: string; id: string; type: string; size: number; bytes: Uint8Array };
}

/** Why a query failed. An outage is transient, so the query is worth repeating. */
export type Fault = 'outage' | 'full' | 'damaged';

/** Carries news of changes between servers that share a database. */
export interface ChangeNotifier {
  /** Tells the other servers, once the transaction commits, that these rooms changed. */
  notify(transaction: Transaction<Tables>, codes: readonly string[]): Promise<void>;
  listen(listener: ChangeListener): void;
  /** False if the database answers queries but delivers no notifications. */
  isDelivering(): Promise<boolean>;
}

export interface ChangeListener {
  /** With no code, any room may have changed. */
  onChange(code?: string): void;
  onUndelivered(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly sql: Kysely<Tables>;
  /** Set where other servers write too. */
  readonly notifier?: ChangeNotifier;
  /** Whether damage was found on opening. Rooms that it does not touch still work. */
  readonly isDamaged?: boolean;
  faultOf(error: unknown): Fault | undefined;
  /** Removes deleted rooms from any file that may still hold them. */
  scrub?(): void;
  /** Disk space that is set aside, because deleting a room needs some. */
  readonly reserve?: { release(): void; restore(): Promise<void> };
  close(): Promise<void>;
}

/** A database that cannot be used. The message gives the cause and the remedy, and no password. */
export class DatabaseUnusable extends Error {}
