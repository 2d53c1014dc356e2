import { seededRandom } from '../core/random.ts';
import { type Outcome, type Refusal, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { msg } from '../i18n/messages.ts';
import { nameKey } from '../play/names.ts';
import type { JoinEvent } from './log-entry.ts';
import { SEAT_CODE_LENGTH } from './protocol.ts';
import { Teams } from './teams.ts';

/** How long the others wait for a dropped connection. It is enough for a reload. */
export const GRACE_MS = 5000;

/** Why a token no longer works. */
export const REVOCATIONS = {
  removed: refuse('removed', msg('The host has removed you from the room.')),
  left: refuse('left', msg('You have left the room.')),
  moved: refuse('moved', msg('Your seat has moved to another device.')),
};

export interface Seat {
  readonly number: number;
  token: string;
  name: string;
  cards: number | undefined;
  /** Undefined while connected. Otherwise the time at which the others stop waiting. */
  absentFrom: number | undefined;
  team?: number;
}

export function isConnected({ absentFrom }: Seat): boolean {
  return absentFrom === undefined;
}

/** Lets another device take this seat. It follows from the token, so it changes when it is used. */
export function seatCodeOf({ token }: Seat): string {
  const code = seededRandom(token, 'seat-code').below(10 ** SEAT_CODE_LENGTH);
  return String(code).padStart(SEAT_CODE_LENGTH, '0');
}

/** The players of a room, in the order in which they joined. A number is never reused. */
export class Seats {
  readonly teams = new Teams();
  readonly #byNumber = new Map<number, Seat>();
  readonly #byToken = new Map<string, Seat>();
  readonly #byName = new Map<string, Seat>();
  readonly #everyPlayer = new Map<number, Seat>();
  readonly #revoked = new Map<string, Refusal>();
  readonly #allowedNames = new Set<string>();
  #lastNumber = 0;

  get size(): number {
    return this.#byNumber.size;
  }

  all(): Seat[] {
    return [...this.#byNumber.values()];
  }

  /** Those whose results count: the seated players and those who left, but nobody who was removed. */
  everyPlayer(): Seat[] {
    return [...this.#everyPlayer.values()];
  }

  get(number: number): Seat | undefined {
    return this.#byNumber.get(number);
  }

  /** The name of any of `everyPlayer()`. */
  nameOf(number: number): string | undefined {
    return this.#everyPlayer.get(number)?.name;
  }

  withToken(token: string): Seat | undefined {
    return this.#byToken.get(token);
  }

  withName(name: string): Seat | undefined {
    return this.#byName.get(nameKey(name));
  }

  revocation(token: string): Refusal | undefined {
    return this.#byToken.has(token) ? undefined : this.#revoked.get(token);
  }

  checkName(name: string, owner?: Seat): Outcome {
    const other = this.withName(name);
    if (!other || other === owner) return { ok: true };
    return refuse(
      'name-taken',
      msg('Someone here is called {name} already. Add an initial or a number.', { name: quoted(name) }),
    );
  }

  /** Exempts a name from the server's filter of offensive names. */
  allowName(name: string): void {
    this.#allowedNames.add(nameKey(name));
  }

  isNameAllowed(name: string): boolean {
    return this.#allowedNames.has(nameKey(name));
  }

  add({ token, name, cards }: JoinEvent): Seat {
    const seat: Seat = { number: ++this.#lastNumber, token, name, cards, absentFrom: undefined };
    this.#byNumber.set(seat.number, seat);
    this.#everyPlayer.set(seat.number, seat);
    this.#byToken.set(token, seat);
    this.#byName.set(nameKey(name), seat);
    this.teams.add(seat);
    return seat;
  }

  rename(seat: Seat, name: string): void {
    this.#byName.delete(nameKey(seat.name));
    this.#byName.set(nameKey(name), seat);
    seat.name = name;
  }

  transfer(seat: Seat, token: string): void {
    this.#revoke(seat, 'moved');
    this.#byToken.set(token, seat);
    seat.token = token;
  }

  vacate(seat: Seat, reason: 'left' | 'removed'): void {
    this.#revoke(seat, reason);
    this.teams.remove(seat);
    this.#byNumber.delete(seat.number);
    this.#byName.delete(nameKey(seat.name));
    if (reason === 'removed') this.#everyPlayer.delete(seat.number);
  }

  #revoke({ token }: Seat, reason: keyof typeof REVOCATIONS): void {
    this.#byToken.delete(token);
    this.#revoked.set(token, REVOCATIONS[reason]);
  }
}
