import { type Outcome, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import type { JoinEvent, PresenceEvent } from './log-entry.ts';
import { nameKey } from './messages.ts';

/** Long enough for a reload, and short enough that nobody tires of waiting. */
export const GRACE_MS = 5000;

export interface Seat {
  readonly number: number;
  readonly token: string;
  name: string;
  cards: number | undefined;
  /** Undefined while connected. Otherwise the time from which the others stop waiting. */
  absentFrom: number | undefined;
}

/** The players of a room, in the order in which they came. A number is never given twice. */
export class Seats {
  readonly #byNumber = new Map<number, Seat>();
  readonly #byToken = new Map<string, Seat>();
  readonly #byName = new Map<string, Seat>();
  #given = 0;

  get size(): number {
    return this.#byNumber.size;
  }

  all(): Seat[] {
    return [...this.#byNumber.values()];
  }

  get(number: number): Seat | undefined {
    return this.#byNumber.get(number);
  }

  withToken(token: string): Seat | undefined {
    return this.#byToken.get(token);
  }

  checkName(name: string, wearer?: Seat): Outcome {
    const other = this.#byName.get(nameKey(name));
    return other && other !== wearer
      ? refuse('name-taken', `Someone here is called ${quoted(name)} already. Add an initial or a number.`)
      : { ok: true };
  }

  add({ token, name, cards }: JoinEvent): Seat {
    const seat = { number: ++this.#given, token, name, cards, absentFrom: undefined };
    this.#byNumber.set(seat.number, seat);
    this.#byToken.set(token, seat);
    this.#byName.set(nameKey(name), seat);
    return seat;
  }

  rename(seat: Seat, name: string): void {
    this.#byName.delete(nameKey(seat.name));
    this.#byName.set(nameKey(name), seat);
    seat.name = name;
  }

  remove(seat: Seat): void {
    this.#byNumber.delete(seat.number);
    this.#byToken.delete(seat.token);
    this.#byName.delete(nameKey(seat.name));
  }

  notePresence({ here, dropped, left }: PresenceEvent, at: number): void {
    const note = (numbers: readonly number[], absentFrom: number | undefined) => {
      for (const seat of numbers.flatMap((number) => this.get(number) ?? [])) seat.absentFrom = absentFrom;
    };
    note(here, undefined);
    note(dropped, at + GRACE_MS);
    note(left, at);
  }
}
