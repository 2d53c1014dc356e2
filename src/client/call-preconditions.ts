import { moveScope } from '../games/bingo/moves.ts';
import type { RoomState } from '../rooms/protocol.ts';
import { claimPreconditions, positionOf } from './claim-preconditions.ts';
import type { MovePreconditions } from './member.ts';

/** Ties each of the host's draws to the call before it, counting the draws that are still on their way. */
export class CallPreconditions {
  #expectedCalls: number | undefined;

  /** `followsPending` says that the move is meant to come after those that are not yet answered. */
  of(move: string, room: RoomState, followsPending: boolean): MovePreconditions {
    if (!followsPending) this.#expectedCalls = undefined;
    const scope = room.hall ? moveScope(move) : undefined;
    if (scope === undefined) return {};
    if (scope === 'prize') return claimPreconditions(room);
    const calls = this.#expectedCalls ?? positionOf(room).calls;
    this.#expectedCalls = scope === 'draw' ? calls + 1 : Math.max(0, calls - 1);
    return { calls };
  }
}
