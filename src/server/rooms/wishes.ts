import { ok, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import type { JoinEvent } from '../../rooms/log-entry.ts';
import { type Action, MAX_ROUNDS } from '../../rooms/protocol.ts';
import type { Room } from '../../rooms/room.ts';
import { dealRound, parseRoomConfig } from '../../rooms/setup.ts';
import type { Wish } from './live-room.ts';

// Limits are applied here and not in the rules, so that a log replays whatever they become.

export function wishToJoin(joining: JoinEvent, mostPlayers: number): Wish {
  return {
    isStored: (room) => room.seatWith(joining.token) !== undefined,
    event: (room) =>
      room.seats.size < mostPlayers
        ? ok(joining)
        : refuse('room-full', `This room is full: it takes ${counted(mostPlayers, 'player')}.`),
  };
}

export async function wishTo(action: Action & { readonly id: string }, by: number): Promise<Result<Wish>> {
  const { id } = action;
  const wish = (event: Wish['event']) => ok({ isStored: (room: Room) => room.hasDone(by, id), event });
  if (action.do === 'change') {
    const plan = await parseRoomConfig(action.setup);
    return plan.ok ? wish(() => ok({ do: 'change', by, id, plan: plan.value })) : plan;
  }
  if (action.do !== 'start') return wish(() => ok({ ...action, by }));
  return wish(({ match, round }) => {
    if (round >= MAX_ROUNDS) return refuse('room-full', `A room plays ${MAX_ROUNDS} rounds. Open a new one.`);
    const puzzle = dealRound(match.config, match.dealt);
    return puzzle.ok ? ok({ ...action, by, puzzle: puzzle.value }) : puzzle;
  });
}
