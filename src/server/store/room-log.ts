import { setImmediate as nextTick } from 'node:timers/promises';
import type { Kysely, Transaction } from 'kysely';
import type { Entry, Opening } from '../../rooms/entry.ts';
import type { Timing } from '../figures.ts';
import type { Database, Tables } from './database.ts';

/** Given the entries that others wrote meanwhile, chooses those to add. */
export type Decide = (missed: readonly Entry[]) => readonly Entry[];

interface Append {
  readonly code: string;
  readonly known: number;
  readonly decide: Decide;
  resolve(found: boolean): void;
  reject(error: unknown): void;
}

/** Keeps a statement within both databases' limits on parameters. */
const ROWS_AT_ONCE = 1000;
const SHORTER = 'A log is shorter than it was: the database has gone back to an earlier copy.';

/** Every room's entries, keyed by room and place. It is the only truth about rooms. */
export class RoomLog {
  readonly #database: Database;
  readonly #sql: Kysely<Tables>;
  readonly #commits: Timing | undefined;
  #waiting: Append[] = [];
  #committing = false;

  constructor(database: Database, commits?: Timing) {
    this.#commits = commits;
    this.#database = database;
    this.#sql = database.sql;
  }

  /** False if the code is taken. */
  create(code: string, opening: Opening): Promise<boolean> {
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
  async read(code: string, known = 0): Promise<Entry[] | undefined> {
    const room = await this.#sql
      .selectFrom('rooms')
      .select('length')
      .where('code', '=', code)
      .executeTakeFirst();
    if (room && room.length < known) throw new Error(SHORTER);
    return room && (room.length > known ? entriesAfter(this.#sql, code, known) : []);
  }

  /**
   * Runs `decide` while no other server can write to the room, and settles once its entries are on disk:
   * false if there is no such room. All rooms' appends of one tick share a commit.
   */
  append(code: string, known: number, decide: Decide): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ code, known, decide, resolve, reject });
      if (!this.#committing) void this.#commitAll();
    });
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

  async #commitAll(): Promise<void> {
    this.#committing = true;
    while (this.#waiting.length > 0) {
      await nextTick();
      const group = this.#waiting.splice(0, ROWS_AT_ONCE);
      const stopTimer = this.#commits?.startTimer();
      try {
        const found = await this.#sql.transaction().execute((sql) => this.#write(sql, group));
        stopTimer?.();
        for (const { code, resolve } of group) resolve(found.has(code));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.#committing = false;
  }

  async #write(sql: Transaction<Tables>, group: readonly Append[]): Promise<Map<string, number>> {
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
    const rows: Tables['entries'][] = [];
    const changed: Tables['rooms'][] = [];

    for (const { code, known, decide, reject } of group) {
      const before = lengths.get(code);
      if (before === undefined) continue;
      const missed = before > known ? await entriesAfter(sql, code, known) : [];
      let entries: readonly Entry[] = [];
      try {
        if (before < known) throw new Error(SHORTER);
        entries = decide(missed);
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

function rowOf(room: string, seq: number, entry: Entry): Tables['entries'] {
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

async function entriesAfter(sql: Kysely<Tables>, code: string, known: number): Promise<Entry[]> {
  const rows = await sql
    .selectFrom('entries')
    .select('entry')
    .where('room', '=', code)
    .where('seq', '>=', known)
    .orderBy('seq')
    .execute();
  return rows.map(({ entry }) => JSON.parse(entry));
}
