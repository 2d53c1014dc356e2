import { diff, type Patch } from '../../rooms/patch.ts';
import { HOST, type RoomState } from '../../rooms/protocol.ts';
import type { Room } from '../../rooms/room.ts';
import { hostState, roomState } from '../../rooms/states.ts';

/** The host may be shown more than the players. */
export interface ByRole<T> {
  readonly host: T;
  readonly players: T;
}

export const forSeat = <T>(values: ByRole<T>, seat: number): T =>
  seat === HOST ? values.host : values.players;

/** Counts that any player can change. They are deferred, so that a join or a finish is not a message to everyone. */
const DEFERRED_COUNTS: readonly unknown[] = [
  'players',
  'participants',
  'tally',
] satisfies (keyof RoomState)[];
/** A hall's winners are deferred too, once there are more than a screen would list. */
const MAX_PROMPT_WINNERS = 20;
const MIN_DEFER_MS = 250;
const NO_PATCH: ByRole<Patch> = { host: [], players: [] };

/** Remembers the shared state that subscribers have, and gives the patches that update it. */
export class StateDiff {
  readonly #code: string;
  #sent: ByRole<RoomState> | undefined;
  #sentAt = 0;
  /** When deferred changes must be sent. */
  deferredDue: number | undefined;

  constructor(code: string) {
    this.#code = code;
  }

  get sent(): ByRole<RoomState> | undefined {
    return this.#sent;
  }

  takePatches(room: Room, isUrgent: boolean): ByRole<Patch> {
    const players = roomState(this.#code, room);
    const host = hostState(room, players);
    const patches = {
      players: diff(this.#sent?.players, players),
      host: diff(this.#sent?.host, host),
    };
    const steps = [...patches.players, ...patches.host];
    const now = Date.now();
    // A broadcast costs more in a larger room. A wait of 1 ms for each player bounds its share of the time.
    const due = this.#sentAt + Math.max(MIN_DEFER_MS, room.seats.size);
    const isDeferred = !isUrgent && steps.length > 0 && now < due && this.#canWait(steps);
    this.deferredDue = isDeferred ? due : undefined;
    if (steps.length === 0 || isDeferred) return NO_PATCH;
    this.#sent = { host, players };
    this.#sentAt = now;
    return patches;
  }

  #canWait(patch: Patch): boolean {
    const hasManyWinners = Object.keys(this.#sent?.players.hall?.holders ?? {}).length >= MAX_PROMPT_WINNERS;
    return patch.every(
      ([path]) =>
        DEFERRED_COUNTS.includes(path[0]) ||
        (hasManyWinners && (path.includes('winners') || path.includes('holders'))),
    );
  }
}
