import type { Kysely } from 'kysely';
import type { Media } from '../../words/media.ts';
import type { Database, Tables } from './database.ts';
import { selectRooms } from './log-queries.ts';

export interface MediaLimits {
  /** In one room. */
  readonly mediaFiles: number;
  readonly mediaBytes: number;
  /** In all rooms together. */
  readonly allMediaBytes: number;
}

type AddResult = 'stored' | 'no-room' | 'room-full' | 'server-full';

/** The hosts' own pictures and recordings. They are erased with their room: see `Retention`. */
export class MediaStore {
  readonly #database: Database;
  readonly #limits: MediaLimits;

  constructor(database: Database, limits: MediaLimits) {
    this.#database = database;
    this.#limits = limits;
  }

  /** An id follows from the content, so adding it again changes nothing. */
  add(room: string, id: string, { type, bytes }: Media): Promise<AddResult> {
    const { mediaFiles, mediaBytes, allMediaBytes } = this.#limits;
    const size = bytes.length;
    return this.#database.sql.transaction().execute(async (sql) => {
      const isShared = this.#database.notifier !== undefined;
      if (!(await selectRooms(sql, [room], isShared).select('code').executeTakeFirst())) return 'no-room';
      const files = await sql.selectFrom('media').select(['id', 'size']).where('room', '=', room).execute();
      if (files.some((file) => file.id === id)) return 'stored';
      const total = files.reduce((sum, file) => sum + file.size, size);
      if (files.length >= mediaFiles || total > mediaBytes) return 'room-full';
      if ((await sizeOfAll(sql)) + size > allMediaBytes) return 'server-full';
      await sql
        .insertInto('media')
        .values({ room, id, type, size, bytes: Buffer.from(bytes) })
        .execute();
      return 'stored';
    });
  }

  read(room: string, id: string): Promise<{ type: string; bytes: Uint8Array } | undefined> {
    return this.#database.sql
      .selectFrom('media')
      .select(['type', 'bytes'])
      .where('room', '=', room)
      .where('id', '=', id)
      .executeTakeFirst();
  }
}

async function sizeOfAll(sql: Kysely<Tables>): Promise<number> {
  const { bytes } = await sql
    .selectFrom('media')
    .select(({ fn }) => fn.sum('size').as('bytes'))
    .executeTakeFirstOrThrow();
  return Number(bytes);
}
