import type { PresenceEvent } from '../../rooms/log-entry.ts';
import type { Room } from '../../rooms/room.ts';
import type { Subscribers } from './subscribers.ts';

/** Changes within this time share one entry. */
const DEBOUNCE_MS = 100;
const MIN_FULL_CHECK_INTERVAL_MS = 10_000;

/**
 * Keeps the log's record of who is connected in step with this server's sockets. A server that dies cannot
 * report its players, so a full check marks as dropped everyone who is not connected here. Each running
 * server then reports its own players again, well within the grace period.
 */
export class PresenceTracker {
  readonly #subscribers: Subscribers;
  /** Seats that lost a socket here, and whether they get no grace period. */
  readonly #disconnected = new Map<number, boolean>();
  #fullCheckAt: number | undefined = 0;
  #lastFullCheckAt = 0;
  #checkAt: number | undefined;

  constructor(subscribers: Subscribers) {
    this.#subscribers = subscribers;
  }

  get due(): number | undefined {
    const due = Math.min(this.#checkAt ?? Infinity, this.#fullCheckAt ?? Infinity);
    return due === Infinity ? undefined : due;
  }

  checkSoon(): void {
    this.#checkAt ??= Date.now() + DEBOUNCE_MS;
  }

  /** For when a report may not have been stored. */
  recheckAll(): void {
    this.#fullCheckAt = 0;
  }

  /** Call it before the socket is subscribed. */
  reconnected(room: Room, number: number): void {
    const seat = room.seats.get(number);
    if (!seat) return;
    const knownHere = this.#disconnected.delete(number) || this.#subscribers.socketsOf(number).length > 0;
    if (seat.absentFrom !== undefined) this.checkSoon();
    // The log has this seat connected elsewhere, most likely to a server that has died.
    else if (!knownHere) this.#fullCheckAt ??= this.#lastFullCheckAt + MIN_FULL_CHECK_INTERVAL_MS;
  }

  disconnected(seat: number, skipGrace: boolean): void {
    this.#disconnected.set(seat, skipGrace);
    this.checkSoon();
  }

  /** The entry that brings the log up to date, if one is due and needed. */
  takeReport(room: Room, now: number): PresenceEvent | undefined {
    if ((this.due ?? Infinity) > now) return undefined;
    const isFullCheck = (this.#fullCheckAt ?? Infinity) <= now;
    const here: number[] = [];
    const dropped: number[] = [];
    const left: number[] = [];
    for (const { number, absentFrom } of room.seats.all()) {
      const connected = this.#subscribers.socketsOf(number).length > 0;
      if (connected === (absentFrom === undefined)) continue;
      if (connected) here.push(number);
      else if (this.#disconnected.get(number)) left.push(number);
      else if (isFullCheck || this.#disconnected.has(number)) dropped.push(number);
    }
    this.#disconnected.clear();
    this.#checkAt = undefined;
    if (isFullCheck) [this.#fullCheckAt, this.#lastFullCheckAt] = [undefined, now];
    return here.length + dropped.length + left.length > 0
      ? { do: 'presence', here, dropped, left }
      : undefined;
  }
}
