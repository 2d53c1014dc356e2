import { type Kysely, sql } from 'kysely';
import type { Tables } from './database.ts';

// One page is read, replayed or erased in a few milliseconds.
const PAGE_ROWS = 2000;
const PAGE_BYTES = 500_000;

/** A room, and how many of its entries the reader has. */
export interface Cursor {
  readonly code: string;
  readonly known: number;
}

export interface Tail {
  readonly length: number;
  /** The entries after the cursor, as JSON. Empty if the reader has none or is far behind: it must read pages. */
  readonly rows: string[];
}

/** Reads on from many cursors in one query. A cursor whose room does not exist is left out. */
export async function readTails<Key extends Cursor>(
  db: Kysely<Tables>,
  cursors: readonly Key[],
): Promise<Map<Key, Tail>> {
  const tails = new Map<Key, Tail>();
  if (cursors.length === 0) return tails;
  const wanted = cursors.map(
    ({ code, known }, place) => sql`(${sql.lit(place)}, ${code}, cast(${known} as integer))`,
  );
  const { rows } = await sql<{ place: number; length: number; entry: string | null }>`
    with wanted (place, code, known) as (values ${sql.join(wanted)})
    select place, length, entry from wanted
    join rooms on rooms.code = wanted.code and length > 0
    left join entries on entries.room = wanted.code
      and seq >= case when known > 0 and length - known <= ${sql.lit(PAGE_ROWS)} then known else length end
    order by place, seq`.execute(db);
  for (const { place, length, entry } of rows) {
    const cursor = cursors[place] as Key;
    const tail = tails.get(cursor) ?? { length, rows: [] };
    if (entry !== null) tail.rows.push(entry);
    tails.set(cursor, tail);
  }
  return tails;
}

/** The last `seq` of the page that starts at `from`, or undefined if no entry is left. */
export async function findPageEnd(
  db: Kysely<Tables>,
  code: string,
  from: number,
): Promise<number | undefined> {
  const rows = await db
    .selectFrom('entries')
    .select(['seq', sql<number>`octet_length(entry)`.as('bytes')])
    .where('room', '=', code)
    .where('seq', '>=', from)
    .orderBy('seq')
    .limit(PAGE_ROWS)
    .execute();
  let total = 0;
  for (const { seq, bytes } of rows) {
    total += bytes;
    if (total >= PAGE_BYTES) return seq;
  }
  return rows.at(-1)?.seq;
}

/** The next entries, as JSON. Empty if there are none, or the room has been deleted. */
export async function readPage(db: Kysely<Tables>, { code, known }: Cursor): Promise<string[]> {
  const end = await findPageEnd(db, code, known);
  if (end === undefined) return [];
  const rows = await db
    .selectFrom('entries')
    .innerJoin('rooms', 'rooms.code', 'entries.room')
    .select('entry')
    .where('room', '=', code)
    .where('length', '>', 0)
    .where('seq', '>=', known)
    .where('seq', '<=', end)
    .orderBy('seq')
    .execute();
  return rows.map(({ entry }) => entry);
}

/** Selects those of the rooms that exist. Servers take locks in one order, so they cannot deadlock. */
export function selectRooms(db: Kysely<Tables>, codes: readonly string[], lock: boolean) {
  return db
    .selectFrom('rooms')
    .where('code', 'in', codes)
    .where('length', '>', 0)
    .$if(lock, (query) => query.orderBy('code').forUpdate());
}
