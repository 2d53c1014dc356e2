import { setTimeout as sleep } from 'node:timers/promises';
import type { Server, Socket } from 'socket.io';
import type { Refusal } from '../../core/result.ts';
import { difference, type Patch } from '../../rooms/patch.ts';
import {
  type ClientEvents,
  HOST,
  type RoomState,
  type ServerEvents,
  type Update,
} from '../../rooms/protocol.ts';
import { REMOVED, type Room } from '../../rooms/room.ts';
import type { Seat } from '../../rooms/seats.ts';
import { playerRow, roomState, seatState } from '../../rooms/states.ts';
import type { Timing } from '../figures.ts';
import { broadcast } from './broadcast.ts';

export type Sockets = Server<ClientEvents, ServerEvents>;
export type Screen = Socket<ClientEvents, ServerEvents>;

/** Counts that any player can change. They wait, so that a join or a finish is not a message to everyone. */
const UNHURRIED: readonly (string | number | undefined)[] = [
  'players',
  'tally',
] satisfies (keyof RoomState)[];
const LEAST_WAIT_MS = 250;
const RECEIPT_MS = 1000;

export function dismiss(screen: Screen, { code, message }: Refusal): void {
  screen.emit('closed', { code, message });
  screen.disconnect();
}

/** The screens of one room on this server, and what each has been sent. */
export class Audience {
  readonly #code: string;
  readonly #timing: Timing | undefined;
  readonly #screens = new Map<number, Screen[]>();
  #shown: RoomState | undefined;
  #shownAt = 0;
  /** When the counts that were held back are due. */
  countsDue: number | undefined;

  constructor(code: string, timing?: Timing) {
    this.#timing = timing;
    this.#code = code;
  }

  get isEmpty(): boolean {
    return this.#screens.size === 0;
  }

  get players(): number {
    return this.#screens.size - Number(this.#screens.has(HOST));
  }

  screensOf(seat: number): readonly Screen[] {
    return this.#screens.get(seat) ?? [];
  }

  /** Call it only straight after `publish`, so that the screen starts from what the others have. */
  add(screen: Screen, room: Room, seat: number): void {
    this.#screens.set(seat, [...this.screensOf(seat), screen]);
    screen.emit('update', { room: this.#shown, ...ownPart(room, seat) });
  }

  remove(screen: Screen, seat: number): void {
    const rest = this.screensOf(seat).filter((other) => other !== screen);
    if (rest.length > 0) this.#screens.set(seat, rest);
    else this.#screens.delete(seat);
  }

  dismissAll(reason: Refusal): void {
    for (const screen of [...this.#screens.values()].flat()) dismiss(screen, reason);
  }

  /** Sends what has changed. For a new round, it settles once the screens have it or have had their time. */
  async publish(room: Room): Promise<unknown> {
    const stopTimer = this.#timing?.startTimer();
    const { everyone, seats, rows } = room.takeChanges();
    const roundBefore = this.#shown?.round;
    const patch = this.#takePatch(room, everyone);
    const touched = everyone ? [...this.#screens.keys()] : [...seats];
    for (const seat of touched) {
      if (seat !== HOST && !room.seats.get(seat))
        for (const screen of this.screensOf(seat)) dismiss(screen, REMOVED);
    }
    const delivered = everyone
      ? this.#sendEach(room, patch, room.round !== roundBefore)
      : this.#sendChanges(room, patch, seats, rows);
    if (everyone || patch.length > 0) stopTimer?.();
    return delivered;
  }

  #sendChanges(room: Room, patch: Patch, seats: ReadonlySet<number>, rows: ReadonlySet<number>): void {
    if (patch.length > 0) broadcast(this.#screens.values(), { patch });
    for (const seat of seats) this.#send(seat, () => ownPart(room, seat));
    const listed = [...new Set([...seats, ...rows])];
    if (listed.length > 0) this.#send(HOST, () => changedRows(room, listed));
  }

  #takePatch(room: Room, urgent: boolean): Patch {
    const state = roomState(this.#code, room);
    const patch = difference(this.#shown, state);
    const now = Date.now();
    const mayWait = !urgent && patch.every(([[field]]) => UNHURRIED.includes(field));
    // The larger the room, the dearer a broadcast: a millisecond's wait for each player bounds its share.
    const due = this.#shownAt + Math.max(LEAST_WAIT_MS, room.seats.size);
    this.countsDue = mayWait && patch.length > 0 && now < due ? due : undefined;
    if (patch.length === 0 || this.countsDue !== undefined) return [];
    this.#shown = state;
    this.#shownAt = now;
    return patch;
  }

  #send(seat: number, compose: () => Update): void {
    for (const screen of this.screensOf(seat)) screen.emit('update', compose());
  }

  #sendEach(room: Room, patch: Patch, withReceipts: boolean): Promise<unknown> {
    const receipts: Promise<unknown>[] = [];
    for (const [seat, screens] of this.#screens) {
      const update = { patch, ...ownPart(room, seat) };
      for (const screen of screens) {
        if (withReceipts)
          receipts.push(new Promise<void>((received) => screen.emit('update', update, received)));
        else screen.emit('update', update);
      }
    }
    if (!withReceipts) return Promise.resolve();
    const theirTime = sleep(RECEIPT_MS, undefined, { ref: false });
    // No receipt comes from a player who is connected to another server.
    const isElsewhere = ({ number, absentFrom }: Seat) =>
      absentFrom === undefined && !this.#screens.has(number);
    return room.seats.all().some(isElsewhere) ? theirTime : Promise.race([Promise.all(receipts), theirTime]);
  }
}

function ownPart(room: Room, number: number): Update {
  if (number === HOST) return { roster: room.seats.all().map((seat) => playerRow(room, seat)) };
  const seat = room.seats.get(number);
  return seat ? { seat: seatState(room, seat) } : {};
}

function changedRows(room: Room, numbers: readonly number[]): Update {
  return {
    rows: numbers.flatMap((number) => room.seats.get(number) ?? []).map((seat) => playerRow(room, seat)),
    removed: numbers.filter((number) => !room.seats.get(number)),
  };
}
