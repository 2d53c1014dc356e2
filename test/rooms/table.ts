import { expect } from 'vitest';
import { Room } from '../../src/rooms/room.ts';
import { dealRound, parseRoomConfig } from '../../src/rooms/setup.ts';
import { playerRow, roomState, seatState } from '../../src/rooms/states.ts';

export const HOST = 0;

export const everythingShown = (room) => ({
  room: roomState('BCDFGH', room),
  seats: room.seats.all().map((seat) => seatState(room, seat)),
  rows: room.seats.all().map((seat) => playerRow(room, seat)),
});

/** A room's rules with no server, on a clock that the test moves. Players get seats 1, 2, … */
export async function table(setup, ...names) {
  const plan = await parseRoomConfig({ ...setup, options: { seed: 'table', ...setup.options } });
  expect(plan).toMatchObject({ ok: true });
  const log = [{ do: 'open', at: 0, format: 1, token: 'host', plan: plan.value }];
  const room = new Room(log[0]);
  let now = 0;

  function apply(event) {
    const outcome = room.apply(event, now);
    if (outcome.ok) log.push({ ...event, at: now });
    return outcome;
  }
  const act = (by, deed) => apply({ by, id: String(log.length), ...deed });
  const control = (action) => act(HOST, { do: action, round: room.round });
  const play = (by, move, marks) => act(by, { do: 'move', round: room.round, move, ...marks });
  const join = (name, cards) => apply({ do: 'join', token: name, name, cards });
  for (const name of names) join(name);

  return {
    room,
    log,
    act,
    control,
    play,
    join,
    playAll(by, moves) {
      for (const move of moves) expect(play(by, move), `the move "${move}"`).toEqual({ ok: true });
    },
    start: () =>
      act(HOST, {
        do: 'start',
        round: room.round,
        puzzle: dealRound(room.match.plan, room.match.dealt).value,
      }),
    presence: (lists) => apply({ do: 'presence', here: [], dropped: [], left: [], ...lists }),
    /** Lets time pass, with every tick that falls due in it. */
    wait(seconds) {
      const until = now + seconds * 1000;
      while (room.match.due <= until) {
        now = Math.max(now, room.match.due);
        expect(apply({ do: 'tick' })).toEqual({ ok: true });
      }
      now = until;
    },
    tick: () => apply({ do: 'tick' }),
    get state() {
      return roomState('BCDFGH', room);
    },
    seat: (number) => seatState(room, room.seats.get(number)),
  };
}
