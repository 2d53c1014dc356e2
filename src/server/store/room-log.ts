import type { Kysely, Transaction } from 'kysely';
import type { LogEntry, OpenEntry } from '../../rooms/log-entry.ts';
import type { Timing } from '../figures.ts';
import type { Database, Tables } from './database.ts';
import { Groups, type Waiting } from './groups.ts';
import { type Bookmark, entriesIn, readTails } from './tails.ts';

/** Given the entries that others wrote meanwhile, chooses those to add. */
export type Decide = (missed: readonly LogEntry[]) => readonly LogEntry[];

interface Append extends Bookmark {
  readonly decide: Decide;
}

/** Keeps a statement within both databases' limits on parameters. */
const ROWS_AT_ONCE = 1000;

/** Every room's entries, keyed by room and place. It is the only truth about rooms. */
export class RoomLog {
  readonly #database: Database;
  readonly #sql: Kysely<Tables>;
  readonly #commits: Timing | undefined;
  readonly #reads = new Groups<Bookmark, LogEntry[] | undefined>(ROWS_AT_ONCE, (group) => this.#read(group));
  readonly #appends = new Groups<Append, boolean>(ROWS_AT_ONCE, (group) => this.#commit(group));

  constructor(database: Database, commits?: Timing) {
    this.#commits = commits;
    this.#database = database;
    this.#sql = database.sql;
  }

  /** False if the code is taken. */
  create(code: string, opening: OpenEntry): Promise<boolean> {
    return this.#sql.transaction().execute(async (sql) => {
      const made = await sql
        .insertInto('rooms')
        .values({ code, length: 1, active_at: opening.at })
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .executeTakeFirst();
      if (made)
        await sql
          .insertInto('entries')
          .values(rowOf(code, 0, opening))
          .execute();
      return made !== undefined;
    });
  }

  /** The entries after the first `known`, or undefined if there is no such room. */
  read(code: string, known = 0): Promise<LogEntry[] | undefined> {
    return this.#reads.ask({ code, known });
  }

  /**
   * Runs `decide` while no other server can write to the room, and settles once its entries are on disk:
   * false if there is no such room. All rooms' appends of one tick share a commit.
   */
  append(code: string, known: number, decide: Decide): Promise<boolean> {
    return this.#appends.ask({ code, known, decide });
  }

  async delete(code: string): Promise<void> {
    await this.#deleteWhere('code', '=', code);
  }

  /** Deletes the rooms with no entry since `time`, and gives their codes. */
  expire(time: number): Promise<string[]> {
    return this.#deleteWhere('active_at', '<', time);
  }

  async count(): Promise<number> {
    const { rooms } = await this.#sql
      .selectFrom('rooms')
      .select(({ fn }) => fn.countAll().as('rooms'))
      .executeTakeFirstOrThrow();
    return Number(rooms);
  }

  isOutage(error: unknown): boolean {
    return this.#database.isOutage?.(error) ?? false;
  }

  /** Hears of other servers' writes. No code means that any room may have changed. */
  watch(changed: (code?: string) => void): void {
    this.#database.sharing?.listen(changed);
  }

  async #deleteWhere(
    column: 'code' | 'active_at',
    test: '=' | '<',
    value: string | number,
  ): Promise<string[]> {
    const codes = await this.#sql.transaction().execute(async (sql) => {
      const rows = await sql.deleteFrom('rooms').where(column, test, value).returning('code').execute();
      const deleted = rows.map(({ code }) => code);
      if (deleted.length > 0) await this.#database.sharing?.announce(sql, deleted);
      return deleted;
    });
    if (codes.length > 0) this.#database.scrub?.();
    return codes;
  }

  async #read(group: readonly (Bookmark & Waiting<LogEntry[] | undefined>)[]): Promise<void> {
    const tails = await readTails(this.#sql, group);
    for (const read of group) {
      const tail = tails.get(read);
      try {
        read.resolve(tail && entriesIn(tail, read));
      } catch (error) {
        read.reject(error);
      }
    }
  }

  async #commit(group: readonly (Append & Waiting<boolean>)[]): Promise<void> {
    const stopTimer = this.#commits?.startTimer();
    const found = await this.#sql.transaction().execute((sql) => this.#write(sql, group));
    stopTimer?.();
    for (const { code, resolve } of group) resolve(found.has(code));
  }

  async #write(
    sql: Transaction<Tables>,
    group: readonly (Append & Waiting<boolean>)[],
  ): Promise<Map<string, number>> {
    const { sharing } = this.#database;
    const rooms = await sql
      .selectFrom('rooms')
      .select(['code', 'length'])
      .where(
        'code',
        'in',
        group.map(({ code }) => code),
      )
      // Servers that lock in one order cannot deadlock.
      .$if(sharing !== undefined, (query) => query.orderBy('code').forUpdate())
      .execute();
    const lengths = new Map(rooms.map(({ code, length }) => [code, length]));
    const tails = await readTails(
      sql,
      group.filter(({ code, known }) => (lengths.get(code) ?? known) > known),
    );
    const rows: Tables['entries'][] = [];
    const changed: Tables['rooms'][] = [];

    for (const append of group) {
      const { code, decide, reject } = append;
      const before = lengths.get(code);
      if (before === undefined) continue;
      let entries: readonly LogEntry[] = [];
      try {
        entries = decide(entriesIn(tails.get(append) ?? { length: before, rows: [] }, append));
      } catch (error) {
        // One room's fault must not fail the others.
        reject(error);
      }
      const last = entries.at(-1);
      if (!last) continue;
      for (const [index, entry] of entries.entries()) rows.push(rowOf(code, before + index, entry));
      changed.push({ code, length: before + entries.length, active_at: last.at });
    }
    if (changed.length === 0) return lengths;
    await updateRooms(sql, changed);
    for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
      await sql
        .insertInto('entries')
        .values(rows.slice(from, from + ROWS_AT_ONCE))
        .execute();
    }
    await sharing?.announce(
      sql,
      changed.map(({ code }) => code),
    );
    return lengths;
  }
}

function rowOf(room: string, seq: number, entry: LogEntry): Tables['entries'] {
  return { room, seq, entry: JSON.stringify(entry) };
}

/** The rooms exist. An upsert is the one way to update many in a statement that both databases read alike. */
async function updateRooms(sql: Kysely<Tables>, rooms: readonly Tables['rooms'][]): Promise<void> {
  await sql
    .insertInto('rooms')
    .values(rooms)
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet(({ ref }) => ({ length: ref('excluded.length'), active_at: ref('excluded.active_at') })),
    )
    .execute();
}
