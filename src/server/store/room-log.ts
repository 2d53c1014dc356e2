import type { Kysely, Transaction } from 'kysely';
import type { OpenEntry } from '../../rooms/log-entry.ts';
import type { Timing } from '../metrics-types.ts';
import { Batcher, type Deferred } from './batcher.ts';
import type { ChangeListener, Database, Fault, Tables } from './database.ts';
import { type Cursor, readPage, readTails, selectRooms, type Tail } from './log-queries.ts';

/** Given the entries that other servers wrote meanwhile, chooses those to add. Both are JSON. */
type Decide = (missed: readonly string[]) => {
  readonly entries: readonly string[];
  readonly keepUntil: number;
};

interface Append extends Cursor {
  readonly decide: Decide;
}

/** `stale`: the caller is too far from the log to catch up under the lock, and `decide` was not called. */
type AppendResult = 'stored' | 'no-room' | 'stale';

/** Keeps a statement within both databases' limits on parameters. */
export const ROWS_PER_STATEMENT = 1000;
const WRITE_PROBE_BYTES = 64_000;

/** Every room's entries, keyed by room and sequence number. It is the only source of truth about rooms. */
export class RoomLog {
  readonly #database: Database;
  readonly #sql: Kysely<Tables>;
  readonly #commitTiming: Timing | undefined;
  readonly #reads = new Batcher<Cursor, Tail | undefined>(ROWS_PER_STATEMENT, (batch) => this.#read(batch));
  readonly #appends = new Batcher<Append, AppendResult>(ROWS_PER_STATEMENT, (batch) => this.#commit(batch));
  #isFull = false;
  #isDamaged: boolean;

  constructor(database: Database, commitTiming?: Timing) {
    this.#commitTiming = commitTiming;
    this.#database = database;
    this.#sql = database.sql;
    this.#isDamaged = database.isDamaged ?? false;
  }

  /** Stays true until a restart. */
  get isDamaged(): boolean {
    return this.#isDamaged;
  }

  /** False if the code is taken. */
  create(code: string, opening: OpenEntry, keepUntil = 0): Promise<boolean> {
    return this.#sql
      .transaction()
      .execute((sql) => insertRoom(sql, code, opening.at, JSON.stringify(opening), keepUntil));
  }

  /** Undefined if there is no such room. */
  readTail(cursor: Cursor): Promise<Tail | undefined> {
    return this.#reads.submit(cursor);
  }

  readPage(cursor: Cursor): Promise<string[]> {
    return readPage(this.#sql, cursor);
  }

  /**
   * Runs `decide` while no other server can write to the room, and settles once its entries are on disk.
   * All rooms' appends of one tick share a commit.
   */
  append(cursor: Cursor, decide: Decide): Promise<AppendResult> {
    return this.#appends.submit({ ...cursor, decide });
  }

  async count(): Promise<number> {
    const { rooms } = await this.#sql
      .selectFrom('rooms')
      .select(({ fn }) => fn.countAll().as('rooms'))
      .where('length', '>', 0)
      .executeTakeFirstOrThrow();
    return Number(rooms);
  }

  /** Classifies an error from the database, and remembers a full disk or damage. */
  noteFailure(error: unknown): Fault | undefined {
    const fault = this.#database.faultOf(error);
    this.#isFull ||= fault === 'full';
    this.#isDamaged ||= fault === 'damaged';
    return fault;
  }

  /** Listens for other servers' writes. */
  watch(listener: ChangeListener): void {
    this.#database.notifier?.listen(listener);
  }

  async #read(batch: readonly (Cursor & Deferred<Tail | undefined>)[]): Promise<void> {
    const tails = await readTails(this.#sql, batch);
    for (const read of batch) read.resolve(tails.get(read));
  }

  async #commit(batch: readonly (Append & Deferred<AppendResult>)[]): Promise<void> {
    if (this.#isFull) await this.#probeWrite();
    const stopTimer = this.#commitTiming?.startTimer();
    const stored = await this.#sql.transaction().execute((sql) => this.#write(sql, batch));
    stopTimer?.();
    for (const { resolve } of stored) resolve('stored');
  }

  /** A failed commit costs each of its rooms a replay. While the disk is full, this fails first and costs none. */
  async #probeWrite(): Promise<void> {
    await this.#sql.transaction().execute(async (sql) => {
      await insertRoom(sql, '', 0, ' '.repeat(WRITE_PROBE_BYTES));
      await sql.deleteFrom('rooms').where('code', '=', '').execute();
    });
    this.#isFull = false;
  }

  /** Returns the appends that wait for the commit, and settles the rest. */
  async #write<Pending extends Append & Deferred<AppendResult>>(
    sql: Transaction<Tables>,
    batch: readonly Pending[],
  ): Promise<Pending[]> {
    const { notifier } = this.#database;
    const codes = batch.map(({ code }) => code);
    const rooms = await selectRooms(sql, codes, notifier !== undefined)
      .select(['code', 'length'])
      .execute();
    const lengths = new Map(rooms.map(({ code, length }) => [code, length]));
    const behind = batch.filter(({ code, known }) => (lengths.get(code) ?? known) > known);
    const tails = await readTails(sql, behind);
    const decided: Pending[] = [];
    const rows: Tables['entries'][] = [];
    const changed: Tables['rooms'][] = [];

    for (const append of batch) {
      const { code, known, decide, resolve, reject } = append;
      const length = lengths.get(code);
      const missed = tails.get(append)?.rows ?? [];
      if (length !== known + missed.length) {
        resolve(length === undefined ? 'no-room' : 'stale');
        continue;
      }
      try {
        const { entries, keepUntil } = decide(missed);
        decided.push(append);
        for (const [index, entry] of entries.entries()) rows.push({ room: code, seq: length + index, entry });
        if (entries.length > 0)
          changed.push({
            code,
            length: length + entries.length,
            active_at: Date.now(),
            keep_until: keepUntil,
          });
      } catch (error) {
        // An error in one room must not fail the others.
        reject(error);
      }
    }
    if (changed.length === 0) return decided;
    await updateRooms(sql, changed);
    for (let from = 0; from < rows.length; from += ROWS_PER_STATEMENT) {
      await sql
        .insertInto('entries')
        .values(rows.slice(from, from + ROWS_PER_STATEMENT))
        .execute();
    }
    await notifier?.notify(
      sql,
      changed.map(({ code }) => code),
    );
    return decided;
  }
}

async function insertRoom(
  sql: Kysely<Tables>,
  code: string,
  at: number,
  entry: string,
  keepUntil = 0,
): Promise<boolean> {
  const inserted = await sql
    .insertInto('rooms')
    .values({ code, length: 1, active_at: at, keep_until: keepUntil })
    .onConflict((conflict) => conflict.doNothing())
    .returning('code')
    .executeTakeFirst();
  if (!inserted) return false;
  await sql.insertInto('entries').values({ room: code, seq: 0, entry }).execute();
  return true;
}

/** The rooms exist. An upsert is the only way to update many in one statement that both databases accept. */
async function updateRooms(sql: Kysely<Tables>, rooms: readonly Tables['rooms'][]): Promise<void> {
  await sql
    .insertInto('rooms')
    .values(rooms)
    .onConflict((conflict) =>
      conflict.column('code').doUpdateSet(({ ref }) => ({
        length: ref('excluded.length'),
        active_at: ref('excluded.active_at'),
        keep_until: ref('excluded.keep_until'),
      })),
    )
    .execute();
}
