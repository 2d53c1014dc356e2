import type { RoomState } from '../rooms/protocol.ts';
import type { MovePreconditions } from './member.ts';

/** A hall's game as far as the next move depends on it. Between games, that is the start of the next. */
export function positionOf({ phase, view }: RoomState): { prize: number; calls: number } {
  const isRunning = (phase === 'playing' || phase === 'paused') && view !== null && 'called' in view;
  return isRunning ? { prize: view.prize, calls: view.called.length } : { prize: 0, calls: 0 };
}

/** A player in a hall can only claim, and a claim is for the prize that is open. */
export function claimPreconditions(room: RoomState): MovePreconditions {
  return room.hall ? { prize: positionOf(room).prize } : {};
}
