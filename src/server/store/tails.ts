import { type Kysely, sql } from 'kysely';
import type { LogEntry } from '../../rooms/log-entry.ts';
import type { Tables } from './database.ts';

/** A room, and how many of its entries the reader has. */
export interface Bookmark {
  readonly code: string;
  readonly known: number;
}

/** A log's length, and its rows after the bookmark. */
export interface Tail {
  readonly length: number;
  readonly rows: string[];
}

/** Reads on from many bookmarks in one query. One whose room does not exist is left out. */
export async function readTails<Mark extends Bookmark>(
  db: Kysely<Tables>,
  marks: readonly Mark[],
): Promise<Map<Mark, Tail>> {
  const tails = new Map<Mark, Tail>();
  if (marks.length === 0) return tails;
  const wanted = marks.map(
    ({ code, known }, place) => sql`(${sql.lit(place)}, ${code}, cast(${known} as integer))`,
  );
  const { rows } = await sql<{ place: number; length: number; entry: string | null }>`
    with wanted (place, code, known) as (values ${sql.join(wanted)})
    select place, length, entry from wanted
    join rooms on rooms.code = wanted.code
    left join entries on entries.room = wanted.code and seq >= known
    order by place, seq`.execute(db);
  for (const { place, length, entry } of rows) {
    const mark = marks[place] as Mark;
    const tail = tails.get(mark) ?? { length, rows: [] };
    if (entry !== null) tail.rows.push(entry);
    tails.set(mark, tail);
  }
  return tails;
}

export function entriesIn({ length, rows }: Tail, { known }: Bookmark): LogEntry[] {
  if (length < known)
    throw new Error('A log is shorter than it was: the database has gone back to an earlier copy.');
  return rows.map((row) => JSON.parse(row));
}
