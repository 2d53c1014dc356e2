import type { PresenceEvent } from '../../rooms/log-entry.ts';
import type { Room } from '../../rooms/room.ts';
import type { Audience } from './audience.ts';

/** Gathers comings and goings into one entry. */
const GATHER_MS = 100;
const LEAST_MS_BETWEEN_ROLL_CALLS = 10_000;

/**
 * Keeps the log's idea of who is connected in step with this server's screens. A server that dies cannot
 * say who went with it, so a roll call marks as dropped everyone who is not here, and each living server
 * then speaks up for its own, well within the time for which a dropped player is waited for.
 */
export class Attendance {
  readonly #audience: Audience;
  /** Seats whose last screen here has closed, and whether that was on purpose. */
  readonly #gone = new Map<number, boolean>();
  #rollCallAt: number | undefined = 0;
  #lastRollCall = 0;
  #checkAt: number | undefined;

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  get due(): number | undefined {
    const due = Math.min(this.#checkAt ?? Infinity, this.#rollCallAt ?? Infinity);
    return due === Infinity ? undefined : due;
  }

  checkSoon(): void {
    this.#checkAt ??= Date.now() + GATHER_MS;
  }

  /** Call it before the screen is added. */
  returned(room: Room, number: number): void {
    const seat = room.seats.get(number);
    if (!seat) return;
    const knownHere = this.#gone.delete(number) || this.#audience.screensOf(number).length > 0;
    if (seat.absentFrom !== undefined) this.checkSoon();
    // The log has this seat connected elsewhere, most likely to a server that has died.
    else if (!knownHere) this.#rollCallAt ??= this.#lastRollCall + LEAST_MS_BETWEEN_ROLL_CALLS;
  }

  went(seat: number, onPurpose: boolean): void {
    this.#gone.set(seat, onPurpose);
    this.checkSoon();
  }

  /** The entry that brings the log up to date, if one is due and needed. */
  report(room: Room, now: number): PresenceEvent | undefined {
    if ((this.due ?? Infinity) > now) return undefined;
    const rollCall = (this.#rollCallAt ?? Infinity) <= now;
    const report = {
      do: 'presence' as const,
      here: [] as number[],
      dropped: [] as number[],
      left: [] as number[],
    };
    for (const { number, absentFrom } of room.seats.all()) {
      const connected = this.#audience.screensOf(number).length > 0;
      if (connected === (absentFrom === undefined)) continue;
      if (connected) report.here.push(number);
      else if (this.#gone.get(number)) report.left.push(number);
      else if (rollCall || this.#gone.has(number)) report.dropped.push(number);
    }
    this.#gone.clear();
    this.#checkAt = undefined;
    if (rollCall) [this.#rollCallAt, this.#lastRollCall] = [undefined, now];
    return report.here.length + report.dropped.length + report.left.length > 0 ? report : undefined;
  }

  /** A report may not have been stored. */
  startOver(): void {
    this.#rollCallAt = 0;
  }
}
