import { deepStrictEqual, ok } from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LogEntry } from '../../src/rooms/log-entry.ts';
import { Room } from '../../src/rooms/room.ts';
import { playerRow, roomState, seatState } from '../../src/rooms/states.ts';
import { readLog } from '../../test/support/room-log.ts';
import type { Cluster } from './cluster.ts';
import type { SimulatedRoom } from './simulated-room.ts';

const SETTLING_MS = 30_000;

/** A seat sends one move at a time, so its part of the log must be the very list that it was told of. */
function checkMoves(entries: readonly LogEntry[], { acknowledged }: SimulatedRoom): number {
  const moves = entries.filter((entry) => entry.do === 'move');
  const stored = acknowledged.map((_, seat) => moves.filter(({ by }) => by === seat).map(({ move }) => move));
  deepStrictEqual(stored, acknowledged);
  return moves.length;
}

function checkViews(entries: readonly LogEntry[], { host, players }: SimulatedRoom): void {
  const room = Room.replay(entries);
  const seats = room.seats.all();
  for (const member of [host, ...players]) deepStrictEqual(member.room, roomState(host.code, room));
  deepStrictEqual(
    players.map(({ seat }) => seat),
    seats.map((seat) => seatState(room, seat)),
  );
  deepStrictEqual(
    host.players,
    seats.map((seat) => playerRow(room, seat)),
  );
  ok(
    host.players.every(({ here }) => here),
    'Someone who is connected is listed as away.',
  );
}

/** Throws unless all is well once the last news has arrived. Gives the number of moves checked. */
export async function audit(cluster: Cluster, rooms: readonly SimulatedRoom[]): Promise<number> {
  const database = await cluster.openDatabase();
  const deadline = performance.now() + SETTLING_MS;
  let moves = 0;
  try {
    for (const simulated of rooms) {
      const read = () => readLog(database, simulated.host.code);
      moves += checkMoves(await read(), simulated);
      for (let matched = false; !matched; await sleep(100)) {
        try {
          checkViews(await read(), simulated);
          matched = true;
        } catch (difference) {
          if (performance.now() > deadline) throw difference;
        }
      }
    }
  } finally {
    await database.close();
  }
  ok(moves > 0, 'No move was made.');
  return moves;
}
