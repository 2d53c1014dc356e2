import type { Room } from '../../rooms/room.ts';

const PLAYERS_PER_MS = 40;
const MAX_GAP_MS = 25;

/**
 * How long a room gathers requests after a commit. A commit costs far more than a move, and self-paced players
 * move at unrelated times, so each would otherwise pay for most of one. They wait for nobody, so the delay
 * changes no outcome. A class is too small to gain from it, and has none.
 */
export function commitGapMs({ match }: Room, connectedPlayers: number): number {
  const isPaced = match.running && match.config.mode === 'paced';
  return isPaced ? Math.min(Math.floor(connectedPlayers / PLAYERS_PER_MS), MAX_GAP_MS) : 0;
}
