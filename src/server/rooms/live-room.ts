import { setTimeout as sleep } from 'node:timers/promises';
import type { DisconnectReason } from 'socket.io';
import { type Outcome, ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { advanceEvent, type RoomCommand } from '../../rooms/commands.ts';
import type { RoomEvent } from '../../rooms/log-entry.ts';
import { HOST } from '../../rooms/protocol.ts';
import type { Room } from '../../rooms/room.ts';
import { TimeSlice } from '../time-slice.ts';
import { commitGapMs } from './commit-gap.ts';
import { NOT_STORED, reportFailure, UNAVAILABLE } from './failures.ts';
import { PresenceTracker } from './presence-tracker.ts';
import { RoomReplica } from './room-replica.ts';
import type { RoomServices } from './services.ts';
import { closeForGood, type RoomSocket } from './sockets.ts';
import { Subscribers } from './subscribers.ts';
import { TurnWatchdog } from './turn-watchdog.ts';

export const NO_ROOM = refuse('no-room', msg('There is no room with that code. Check it with the host.'));
export const ROOM_GONE = refuse('room-gone', msg('This room has been closed.'));
const REPLACED = refuse(
  'replaced',
  msg('This seat has been opened on too many screens. Reload to take it back.'),
);
const RETRY_MS = 1000;
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

interface Job {
  readonly command?: RoomCommand | undefined;
  /** The command's. */
  outcome?: Outcome;
  /** Runs when the room holds exactly what is stored, and the subscribers have been sent it. */
  settle(room: Result<Room>): void;
  /** Called if `settle` throws. */
  readonly reject?: (error: unknown) => void;
}

/**
 * One room on this server. Work is done a batch at a time: judge, commit, and only then send. While a
 * commit is under way the room is ahead of the log, so nothing else may read it.
 */
export class LiveRoom {
  readonly #services: RoomServices;
  readonly #replica: RoomReplica;
  readonly #subscribers: Subscribers;
  readonly #presence: PresenceTracker;
  readonly #watchdog = new TurnWatchdog();
  readonly #onGone: () => void;
  #jobs: Job[] = [];
  #running: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #retryAt = 0;
  #usedAt = Date.now();
  #stopped = false;
  /** On the clock of `performance.now`. */
  #nextBatchAt = 0;
  /** The `advanceAt` at which a round could not be started. It is left to the host, who is told why. */
  #failedAdvanceAt: number | undefined;

  constructor(code: string, services: RoomServices, onGone: () => void) {
    this.#services = services;
    this.#onGone = onGone;
    this.#subscribers = new Subscribers(code, services.timings?.broadcast);
    this.#presence = new PresenceTracker(this.#subscribers);
    this.#replica = new RoomReplica(code, services, () => this.#presence.checkSoon());
  }

  get players(): number {
    return this.#subscribers.players;
  }

  /** Whether anyone is connected to it through this server. */
  get isInUse(): boolean {
    return !this.#subscribers.isEmpty;
  }

  isIdleSince(time: number): boolean {
    return !this.isInUse && !this.#running && this.#usedAt < time;
  }

  /** Settles once the command is stored or refused. With `awaitReceipts`, also once players have a new round. */
  execute(command: RoomCommand, awaitReceipts = false): Promise<Outcome> {
    return this.#submit(command, async (): Promise<Outcome> => {
      if (awaitReceipts) await this.#subscribers.roundReceived;
      return { ok: true };
    });
  }

  /** Reads the room as it is stored. After its first `await`, `read` may see later changes. */
  query<T>(read: (room: Room) => Result<T> | Promise<Result<T>>): Promise<Result<T>> {
    return this.#submit(undefined, read);
  }

  /** Subscribes a socket to the seat that `findSeat` gives, after the `join` command if there is one. */
  enter(
    socket: RoomSocket,
    findSeat: (room: Room) => Result<number>,
    join?: RoomCommand,
  ): Promise<Result<number>> {
    return this.#submit(join, (room) => {
      const seat = findSeat(room);
      if (seat.ok) this.#subscribe(socket, room, seat.value, join !== undefined);
      return seat;
    });
  }

  /** Reads what other servers have written. */
  catchUp(): void {
    if (!this.#stopped) this.#enqueue({ settle() {} });
  }

  /** Finishes the queued work, and starts no more by itself. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#running;
  }

  #submit<T>(command: RoomCommand | undefined, next: (room: Room) => T | Promise<T>): Promise<T | Refusal> {
    return new Promise((resolve, reject) => {
      const job: Job = {
        command,
        reject,
        settle(room) {
          if (!room.ok) resolve(room);
          else resolve(job.outcome?.ok === false ? job.outcome : next(room.value));
        },
      };
      this.#enqueue(job);
    });
  }

  #subscribe(socket: RoomSocket, room: Room, seat: number, isJoining: boolean): void {
    const onDisconnect = (skipGrace: boolean) => {
      this.#subscribers.remove(socket, seat);
      this.#usedAt = Date.now();
      if (seat !== HOST) this.#presence.disconnected(seat, skipGrace);
      if (!this.#running) this.#setTimers();
    };
    if (socket.disconnected) {
      onDisconnect(false);
      return;
    }
    if (!isJoining || room.seats.get(seat)?.absentFrom !== undefined) this.#presence.reconnected(room, seat);
    this.#subscribers.add(socket, room, seat);
    socket.once('disconnect', (reason) => onDisconnect(skipsGrace(socket, reason)));
    const surplus = this.#subscribers.socketsOf(seat).slice(0, -this.#services.limits.connectionsPerSeat);
    for (const oldest of surplus) closeForGood(oldest, REPLACED);
  }

  #enqueue(job: Job): void {
    this.#jobs.push(job);
    this.#usedAt = Date.now();
    this.#running ??= this.#run();
  }

  async #run(): Promise<void> {
    while (this.#jobs.length > 0) {
      // Whatever else arrived with this message joins its batch.
      const wait = this.#nextBatchAt - performance.now();
      await (wait > 0 ? sleep(wait) : new Promise(setImmediate));
      const jobs = this.#jobs.splice(0);
      const room = await this.#store(jobs).catch((error) => {
        const refusal = this.#fail(error);
        // With an unknown cause, the commands may be stored. The client asks again, and finds out.
        return refusal === NOT_STORED ? UNAVAILABLE : refusal;
      });
      if (room.ok) await this.#publish(room.value);
      if (room === NO_ROOM) this.#close();
      const slice = new TimeSlice();
      for (const job of jobs) {
        if (slice.isOver) await slice.next();
        try {
          job.settle(room);
        } catch (error) {
          job.reject?.(error);
        }
      }
      this.#watchTurn();
      this.#nextBatchAt = performance.now() + (room.ok ? commitGapMs(room.value, this.players) : 0);
    }
    this.#running = undefined;
    this.#setTimers();
  }

  async #store(jobs: Job[]): Promise<Result<Room>> {
    const found = (room: Room | undefined) => (room ? ok(room) : NO_ROOM);
    const needsUpkeep = this.#replica.room && Math.max(this.#upkeepDue(), this.#retryAt) <= Date.now();
    if (!needsUpkeep && !jobs.some(({ command }) => command)) return found(await this.#replica.refresh());

    const write = () => this.#replica.write((room, at, apply) => this.#judge(jobs, room, at, apply));
    let refusal: Refusal;
    try {
      return found(await write());
    } catch (error) {
      refusal = this.#fail(error);
    }
    // A commit can succeed although its answer is lost. A second try waits for it, and finds its entries.
    if (refusal === UNAVAILABLE || refusal === NOT_STORED) {
      try {
        return found(await write());
      } catch (error) {
        refusal = this.#fail(error);
      }
    }
    if (refusal === UNAVAILABLE) return refusal;
    const room = await this.#replica.refresh();
    for (const job of jobs) if (room && job.command) job.outcome = job.command.outcome(room) ?? refusal;
    return found(room);
  }

  /** Jobs for which the time slice is too short are moved from `jobs` to the next batch. */
  #judge(jobs: Job[], room: Room, at: number, apply: (event: RoomEvent) => Outcome): void {
    const presence = this.#presence.takeReport(room, at);
    if (presence) apply(presence);
    // Refused unless a clock has run out. Under the room's lock, only one server finds that it has.
    apply({ do: 'tick' });
    if (this.#advanceDue(room) <= at) {
      const start = advanceEvent(room);
      if (!start.ok || !apply(start.value).ok) this.#failedAdvanceAt = room.advanceAt;
    }
    const slice = new TimeSlice();
    for (const [index, job] of jobs.entries()) {
      if (index > 0 && slice.isOver) this.#jobs = [...jobs.splice(index), ...this.#jobs];
      else if (job.command) job.outcome = job.command.outcome(room) ?? carryOut(job.command, room, apply);
    }
  }

  async #publish(room: Room): Promise<void> {
    try {
      const slice = new TimeSlice();
      while (room.precompute()) if (slice.isOver) await slice.next();
      await this.#subscribers.publish(room);
    } catch (error) {
      // After a replay, every seat is sent its state again.
      this.#replica.discard();
      this.#fail(error);
    }
  }

  #fail(error: unknown): Refusal {
    this.#retryAt = Date.now() + RETRY_MS;
    this.#presence.recheckAll();
    // i18n-ignore: log
    return reportFailure(this.#services, 'A room could not be stored or read', error);
  }

  #upkeepDue(): number {
    if (this.#replica.isFull) return Infinity;
    // With nobody connected, a clock that has run out waits for the next request.
    const room = this.isInUse ? this.#replica.room : undefined;
    return Math.min(room?.match.due ?? Infinity, this.#advanceDue(room), this.#presence.due ?? Infinity);
  }

  #advanceDue(room: Room | undefined): number {
    const due = this.isInUse ? room?.advanceAt : undefined;
    return due === undefined || due === this.#failedAdvanceAt ? Infinity : due;
  }

  #watchTurn(): void {
    this.#watchdog.watch(this.#subscribers.turnHolderSockets);
  }

  #setTimers(): void {
    clearTimeout(this.#timer);
    this.#watchTurn();
    if (this.#stopped || (!this.#replica.room && !this.isInUse)) return;
    const due = Math.max(
      Math.min(this.#upkeepDue(), this.#subscribers.deferredDue ?? Infinity),
      this.#retryAt,
    );
    if (due === Infinity) return;
    this.#timer = setTimeout(() => this.catchUp(), Math.min(Math.max(0, due - Date.now()), MAX_TIMER_MS));
  }

  #close(): void {
    this.#stopped = true;
    this.#onGone();
    this.#subscribers.closeAll(ROOM_GONE);
  }
}

/** Nobody waits for a player who closed the game, or who has been silent for the whole grace period. */
function skipsGrace(socket: RoomSocket, reason: DisconnectReason): boolean {
  // i18n-ignore: socket.io's own codes
  return socket.data.wasSilent ?? ['client namespace disconnect', 'ping timeout'].includes(reason);
}

function carryOut(command: RoomCommand, room: Room, apply: (event: RoomEvent) => Outcome): Outcome {
  const event = command.event(room);
  const applied = event.ok ? apply(event.value) : event;
  // A false claim can be stored and still be refused.
  return applied.ok ? (command.outcome(room) ?? applied) : applied;
}
