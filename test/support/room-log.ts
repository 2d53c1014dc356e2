/** All of a room's entries, read with plain SQL. */
export async function readLog({ sql }, code) {
  const rows = await sql
    .selectFrom('entries')
    .select('entry')
    .where('room', '=', code)
    .orderBy('seq')
    .execute();
  return rows.map(({ entry }) => JSON.parse(entry));
}
