import { setTimeout as sleep } from 'node:timers/promises';
import type { Refusal } from '../../core/result.ts';
import type { Patch } from '../../rooms/patch.ts';
import { HOST, type Update } from '../../rooms/protocol.ts';
import type { Changes, Room } from '../../rooms/room.ts';
import type { Seat } from '../../rooms/seats.ts';
import { playerRow, seatState } from '../../rooms/states.ts';
import type { Timing } from '../metrics-types.ts';
import { TimeSlice } from '../time-slice.ts';
import { encodeBroadcast, sendBeforeAnswer } from './broadcast.ts';
import { closeForGood, type RoomSocket } from './sockets.ts';
import { type ByRole, forSeat, StateDiff } from './state-diff.ts';

const RECEIPT_TIMEOUT_MS = 1000;

/** The sockets of one room on this server, by seat. */
export class Subscribers {
  readonly #timing: Timing | undefined;
  readonly #diff: StateDiff;
  readonly #sockets = new Map<number, RoomSocket[]>();
  /** Settles once everyone has received the latest round, or has had time to. */
  roundReceived: Promise<unknown> = Promise.resolve();

  constructor(code: string, timing?: Timing) {
    this.#timing = timing;
    this.#diff = new StateDiff(code);
  }

  get isEmpty(): boolean {
    return this.#sockets.size === 0;
  }

  get players(): number {
    return this.#sockets.size - Number(this.#sockets.has(HOST));
  }

  /** When `publish` must next be called, to send deferred changes. */
  get deferredDue(): number | undefined {
    return this.#diff.deferredDue;
  }

  get turnHolderSockets(): readonly RoomSocket[] {
    const state = this.#diff.sent?.players;
    return state?.turn && state.phase === 'playing' ? this.socketsOf(state.turn.seat) : [];
  }

  socketsOf(seat: number): readonly RoomSocket[] {
    return this.#sockets.get(seat) ?? [];
  }

  /** The room must not have changed since `publish`, so that the socket starts from what the others have. */
  add(socket: RoomSocket, room: Room, seat: number): void {
    this.#sockets.set(seat, [...this.socketsOf(seat), socket]);
    const { sent } = this.#diff;
    socket.emit('update', { room: sent && forSeat(sent, seat), ...privateUpdate(room, seat) });
  }

  remove(socket: RoomSocket, seat: number): void {
    const rest = this.socketsOf(seat).filter((other) => other !== socket);
    if (rest.length > 0) this.#sockets.set(seat, rest);
    else this.#sockets.delete(seat);
  }

  closeAll(reason: Refusal): void {
    for (const socket of [...this.#sockets.values()].flat()) closeForGood(socket, reason);
  }

  /** Sends what has changed. In a large room it yields, and the room must not change meanwhile. */
  async publish(room: Room): Promise<void> {
    const stopTimer = this.#timing?.startTimer();
    const changes = room.takeChanges();
    const isNewRound = room.round !== this.#diff.sent?.players.round;
    const patches = this.#diff.takePatches(room, changes.everyone);
    for (const seat of changes.everyone ? [...this.#sockets.keys()] : changes.seats)
      this.#closeRevoked(room, seat);
    if (changes.everyone) await this.#sendToEach(room, patches, isNewRound);
    else await this.#sendChanges(room, patches, changes);
    if (changes.everyone || patches.players.length > 0) stopTimer?.();
  }

  #closeRevoked(room: Room, seat: number): void {
    for (const socket of this.socketsOf(seat)) {
      const reason = room.revocation(socket.data.token);
      if (reason) closeForGood(socket, reason);
    }
  }

  async #sendChanges(room: Room, patches: ByRole<Patch>, { seats, rows, boards }: Changes): Promise<void> {
    const slice = new TimeSlice();
    if (patches.host.length > 0) this.#send(HOST, () => ({ patch: patches.host }));
    if (patches.players.length > 0) {
      const send = encodeBroadcast({ patch: patches.players });
      for (const [seat, sockets] of this.#sockets) {
        if (seat !== HOST) for (const socket of sockets) send(socket);
        if (slice.isOver) await slice.next();
      }
    }
    for (const seat of new Set([...seats, ...boards])) {
      const sockets = this.#sockets.get(seat);
      if (sockets) sendBeforeAnswer(sockets, privateUpdate(room, seat));
      if (slice.isOver) await slice.next();
    }
    const listed = [...new Set([...seats, ...rows])];
    if (listed.length > 0) this.#send(HOST, () => rowsUpdate(room, listed));
  }

  #send(seat: number, compose: () => Update): void {
    for (const socket of this.socketsOf(seat)) socket.emit('update', compose());
  }

  async #sendToEach(room: Room, patches: ByRole<Patch>, withReceipts: boolean): Promise<void> {
    const slice = new TimeSlice();
    const receipts: Promise<unknown>[] = [];
    for (const [seat, sockets] of this.#sockets) {
      const update = { patch: forSeat(patches, seat), ...privateUpdate(room, seat) };
      for (const socket of sockets) {
        if (withReceipts)
          receipts.push(new Promise<void>((received) => socket.emit('update', update, received)));
        else socket.emit('update', update);
      }
      if (slice.isOver) await slice.next();
    }
    if (!withReceipts) return;
    const timeout = sleep(RECEIPT_TIMEOUT_MS, undefined, { ref: false });
    // No receipt comes from a player who is connected to another server.
    const isElsewhere = ({ number, absentFrom }: Seat) =>
      absentFrom === undefined && !this.#sockets.has(number);
    this.roundReceived = room.seats.all().some(isElsewhere)
      ? timeout
      : Promise.race([Promise.all(receipts), timeout]);
  }
}

function privateUpdate(room: Room, number: number): Update {
  if (number === HOST) return { roster: room.seats.all().map((seat) => playerRow(room, seat)) };
  const seat = room.seats.get(number);
  return seat ? { seat: seatState(room, seat) } : {};
}

function rowsUpdate(room: Room, numbers: readonly number[]): Update {
  return {
    rows: numbers.flatMap((number) => room.seats.get(number) ?? []).map((seat) => playerRow(room, seat)),
    removed: numbers.filter((number) => !room.seats.get(number)),
  };
}
