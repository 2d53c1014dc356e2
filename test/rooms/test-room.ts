import { expect } from 'vitest';
import { joinCommand, seatCommand } from '../../src/rooms/commands.ts';
import { LOG_FORMAT } from '../../src/rooms/log-entry.ts';
import { answerQuery } from '../../src/rooms/queries.ts';
import { Room } from '../../src/rooms/room.ts';
import { parseRoomConfig } from '../../src/rooms/setup.ts';
import { hostState, playerRow, roomState, seatState } from '../../src/rooms/states.ts';

export const HOST = 0;
export const OK = { ok: true };
export const CLUED_WORDS = Array.from({ length: 20 }, (_, n) => ({ word: `word${n}`, clue: `clue ${n}` }));
export const asJson = (value) => JSON.parse(JSON.stringify(value));

export const everythingShown = (room) => ({
  room: roomState('BCDFGH', room),
  host: hostState(room, roomState('BCDFGH', room)),
  seats: room.seats.all().map((seat) => seatState(room, seat)),
  rows: room.seats.all().map((seat) => playerRow(room, seat)),
});

const POLICY = { maxPlayers: 10_000, isOffensive: (name) => /rude/i.test(name) };

/**
 * A room's rules with no server, on a clock that the test moves. Players get seats 1, 2, …, and a player's
 * token is their name.
 */
export async function openRoom(setup, ...names) {
  const config = await parseRoomConfig({ ...setup, options: { seed: 'table', ...setup.options } });
  expect(config).toMatchObject(OK);
  const log = [{ do: 'open', at: 0, format: LOG_FORMAT, token: 'host', plan: asJson(config.value) }];
  const room = new Room(log[0]);
  let now = 0;

  function apply(event) {
    const outcome = room.apply(event, now);
    if (outcome.ok) log.push({ ...event, at: now });
    return outcome;
  }
  function run(command) {
    const event = command.event(room);
    const applied = event.ok ? apply(event.value) : event;
    return applied.ok ? command.outcome(room) : applied;
  }
  async function act(by, action) {
    const command = await seatCommand({ id: String(log.length), ...action }, by);
    return command.ok ? run(command.value) : command;
  }
  const control = (action) => act(HOST, { do: action, round: room.round });
  const play = (by, move) => act(by, { do: 'move', round: room.round, move });
  const join = (name, fields) => run(joinCommand({ token: name, name, ...fields }, POLICY));
  const query = (by, request) => answerQuery(room, request, by);
  for (const name of names) join(name);

  return {
    room,
    log,
    apply,
    act,
    control,
    play,
    join,
    query,
    async playAll(by, moves) {
      for (const move of moves) expect(await play(by, move), `the move "${move}"`).toEqual(OK);
    },
    start: () => control('start'),
    presence: (lists) => apply({ do: 'presence', here: [], dropped: [], left: [], ...lists }),
    /** Lets time pass, with every tick that is due in it. */
    wait(seconds) {
      const until = now + seconds * 1000;
      while (room.match.due <= until) {
        now = Math.max(now, room.match.due);
        expect(apply({ do: 'tick' })).toEqual(OK);
      }
      now = until;
    },
    tick: () => apply({ do: 'tick' }),
    get state() {
      return roomState('BCDFGH', room);
    },
    get hostState() {
      return hostState(room, roomState('BCDFGH', room));
    },
    /** The secret of the round that was started last. */
    get word() {
      return log.findLast((entry) => entry.do === 'start').puzzle.word;
    },
    seat: (number) => seatState(room, room.seats.get(number)),
    report: async () => (await query(HOST, { do: 'report' })).value,
    /** The rows of a CSV table, without its heading. */
    csv: async (table) => (await query(HOST, { do: 'results', table })).value.trim().split('\r\n').slice(1),
  };
}
