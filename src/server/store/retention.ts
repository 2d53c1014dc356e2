import type { ExpressionOrFactory, Kysely, SqlBool } from 'kysely';
import type { OpenEntry } from '../../rooms/log-entry.ts';
import { waitForTurn } from '../time-slice.ts';
import type { Database, Tables } from './database.ts';
import { findPageEnd, selectRooms } from './log-queries.ts';
import { ROWS_PER_STATEMENT } from './room-log.ts';

/**
 * Expires and deletes rooms. A room is first marked as deleted, which is atomic, and then erased a page
 * at a time. So a large one blocks no other, and needs little free space. After a crash, erasing resumes.
 */
export class Retention {
  readonly #database: Database;
  readonly #sql: Kysely<Tables>;
  #stopped = false;

  constructor(database: Database) {
    this.#database = database;
    this.#sql = database.sql;
  }

  /** Restarts the rooms' time to expiry. */
  async touch(codes: readonly string[], now: number): Promise<void> {
    const isShared = this.#database.notifier !== undefined;
    for (let from = 0; from < codes.length; from += ROWS_PER_STATEMENT) {
      const rooms = selectRooms(this.#sql, codes.slice(from, from + ROWS_PER_STATEMENT), isShared);
      await this.#sql
        .updateTable('rooms')
        .set({ active_at: now })
        .where('code', 'in', rooms.select('code'))
        .execute();
    }
  }

  /** When the room was last in use, and its own expiry. Undefined unless it exists and `hostToken` is the hash of its host's token. */
  async timesOf(code: string, hostToken: string) {
    await waitForTurn();
    const room = await selectRooms(this.#sql, [code], false)
      .innerJoin('entries', 'entries.room', 'rooms.code')
      .where('seq', '=', 0)
      .select(['active_at', 'keep_until', 'entry'])
      .executeTakeFirst();
    return room && (JSON.parse(room.entry) as OpenEntry).token === hostToken
      ? { activeAt: Number(room.active_at), keepUntil: Number(room.keep_until) }
      : undefined;
  }

  async delete(code: string): Promise<void> {
    await this.#markDeleted((where) => where('code', '=', code));
    await this.#erase(code);
    await this.#scrub();
  }

  /** Marks the rooms that have been idle since before `time` as deleted, and returns their codes. */
  async expire(time: number, isInUse: (code: string) => boolean, now = Date.now()): Promise<string[]> {
    const idle = await this.#sql
      .selectFrom('rooms')
      .select('code')
      .where('active_at', '<', time)
      .where('keep_until', '<', now)
      .where('length', '>', 0)
      .execute();
    const codes = idle.map(({ code }) => code).filter((code) => !isInUse(code));
    const expired: string[] = [];
    for (let from = 0; from < codes.length; from += ROWS_PER_STATEMENT) {
      const some = codes.slice(from, from + ROWS_PER_STATEMENT);
      expired.push(
        ...(await this.#markDeleted((where) => where('code', 'in', some).and('active_at', '<', time))),
      );
    }
    return expired;
  }

  /** Erases all rooms that are marked as deleted. One that cannot be erased does not hold up the rest. */
  async eraseDeleted(onError: (error: unknown) => void): Promise<void> {
    const deleted = await this.#sql.selectFrom('rooms').select('code').where('length', '=', 0).execute();
    for (const { code } of deleted) await this.#erase(code).catch(onError);
    if (deleted.length > 0) await this.#scrub();
    await this.#database.reserve?.restore();
  }

  /** Leaves the rest of any erasing to the next start. */
  stop(): void {
    this.#stopped = true;
  }

  #markDeleted(condition: ExpressionOrFactory<Tables, 'rooms', SqlBool>): Promise<string[]> {
    return this.#withReserve(() =>
      this.#sql.transaction().execute(async (sql) => {
        // With this time, a release that knows no such mark deletes the room too.
        const marked = sql.updateTable('rooms').set({ length: 0, active_at: 0 }).where(condition);
        const codes = (await marked.returning('code').execute()).map(({ code }) => code);
        await this.#database.notifier?.notify(sql, codes);
        return codes;
      }),
    );
  }

  async #erase(code: string): Promise<void> {
    const files = await this.#sql.selectFrom('media').select('id').where('room', '=', code).execute();
    for (const { id } of files) {
      if (this.#stopped) return;
      const deletion = this.#sql.deleteFrom('media').where('room', '=', code).where('id', '=', id);
      await this.#withReserve(() => deletion.execute());
      await waitForTurn();
    }
    while (!this.#stopped) {
      const end = await findPageEnd(this.#sql, code, 0);
      const deletion =
        end === undefined
          ? this.#sql.deleteFrom('rooms').where('code', '=', code).where('length', '=', 0)
          : this.#sql.deleteFrom('entries').where('room', '=', code).where('seq', '<=', end);
      await this.#withReserve(() => deletion.execute());
      if (end === undefined) return;
      await waitForTurn();
    }
  }

  async #scrub(): Promise<void> {
    // Holding the connection keeps the checkpoint out of any open transaction.
    await this.#withReserve(() => this.#sql.connection().execute(async () => this.#database.scrub?.()));
  }

  /** Deleting is how a full disk is cured, so it may use the space that was set aside. */
  async #withReserve<T>(write: () => Promise<T>): Promise<T> {
    const { reserve } = this.#database;
    try {
      return await write();
    } catch (error) {
      if (!reserve || this.#database.faultOf(error) !== 'full') throw error;
      await this.#sql.connection().execute(async () => reserve.release());
      return write();
    }
  }
}
