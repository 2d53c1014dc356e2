import { dealRound } from '../../src/rooms/config.ts';
import { LOG_FORMAT, type LogEntry, ROOM_RULES } from '../../src/rooms/log-entry.ts';
import { HOST, MAX_ROUNDS } from '../../src/rooms/protocol.ts';
import { parseRoomConfig } from '../../src/rooms/setup.ts';
import { hashToken } from '../../src/server/rooms/admission.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';

const PLAYERS = 995;
const MOVES = 'walzq';
const HOST_TOKEN = 'a'.repeat(32);
const CODE = 'LNGLGS';

/** A race of 200 rounds, which comes to just under the limit of a million entries. */
async function* longRace(at: number): AsyncGenerator<LogEntry[]> {
  const config = await parseRoomConfig({ game: 'hangman', options: { word: 'walrus' } });
  const puzzle = config.ok ? dealRound(config.value, 0) : config;
  if (!config.ok || !puzzle.ok) throw new Error('The race cannot be set up.');
  const seats = Array.from({ length: PLAYERS }, (_, index) => index + 1);
  yield [{ do: 'open', at, format: LOG_FORMAT, token: hashToken(HOST_TOKEN), plan: config.value }];
  yield seats.map((seat) => ({ do: 'join', at, token: `token-${seat}`, name: `Player ${seat}` }));
  for (let round = 0; round < MAX_ROUNDS; round++) {
    yield [{ do: 'start', at, by: HOST, id: `${round}`, round, puzzle: puzzle.value, rules: ROOM_RULES }];
    for (const move of MOVES) {
      yield seats.map((by) => ({ do: 'move', at, by, id: `${round}${move}`, round: round + 1, move }));
    }
  }
}

/** Writes the race straight to the database, because playing it would take an hour. Returns the host's seat. */
export async function storeLongLog(folder: string) {
  const at = Date.now();
  const database = await openSqlite(folder);
  await database.sql.transaction().execute(async (sql) => {
    await sql.insertInto('rooms').values({ code: CODE, length: 1, active_at: at, keep_until: 0 }).execute();
    let length = 0;
    for await (const entries of longRace(at)) {
      const rows = entries.map((entry) => ({ room: CODE, seq: length++, entry: JSON.stringify(entry) }));
      await sql.insertInto('entries').values(rows).execute();
    }
    await sql.updateTable('rooms').set({ length }).where('code', '=', CODE).execute();
  });
  await database.close();
  return { code: CODE, token: HOST_TOKEN };
}
