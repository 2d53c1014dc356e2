import type { FastifyBaseLogger } from 'fastify';
import { type Outcome, ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import type { LogEntry, RoomEvent } from '../../rooms/log-entry.ts';
import { HOST } from '../../rooms/protocol.ts';
import { Room } from '../../rooms/room.ts';
import type { Timings } from '../figures.ts';
import type { RoomLog } from '../store/room-log.ts';
import { Attendance } from './attendance.ts';
import { Audience, dismiss, type Screen } from './audience.ts';
import type { Limits } from './limits.ts';

export const NO_ROOM = refuse('no-room', 'There is no room with that code. Check it with the host.');
export const ROOM_GONE = refuse('room-gone', 'This room has been closed.');
export const UNAVAILABLE = refuse('unavailable', 'The server cannot reach its rooms just now.');
export const NOT_STORED = refuse(
  'not-stored',
  'The server could not store that, so it did not count. Its disk may be full.',
);
const LOG_FULL = refuse('room-full', 'This room has played all that it can hold. Open a new one.');
const REPLACED = refuse('replaced', 'This seat has been opened on too many screens. Reload to take it back.');
const RETRY_MS = 1000;

export interface Services {
  readonly log: RoomLog;
  readonly limits: Limits;
  readonly logger: FastifyBaseLogger;
  readonly timings?: Timings | undefined;
}

/** Something to be written to the log. */
export interface Wish {
  /** Whether the log has it already, from a try whose answer was lost. */
  isStored(room: Room): boolean;
  event(room: Room): Result<RoomEvent>;
}

interface Job {
  readonly wish?: Wish | undefined;
  outcome?: Outcome;
  /** Runs when the room holds exactly what is stored, and the screens have been sent it. */
  settle(room: Result<Room>, delivered?: Promise<unknown>): void;
}

/**
 * One room on this server. Work is done a batch at a time: judge, commit, and only then send. While a
 * commit is under way the room is ahead of the log, so nothing else may look at it.
 */
export class LiveRoom {
  readonly #code: string;
  readonly #services: Services;
  readonly #audience: Audience;
  readonly #attendance: Attendance;
  readonly #forget: () => void;
  #room: Room | undefined;
  #jobs: Job[] = [];
  #working: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #restUntil = 0;
  #usedAt = Date.now();
  #stopped = false;

  constructor(code: string, services: Services, forget: () => void) {
    this.#code = code;
    this.#services = services;
    this.#forget = forget;
    this.#audience = new Audience(code, services.timings?.broadcast);
    this.#attendance = new Attendance(this.#audience);
  }

  get players(): number {
    return this.#audience.players;
  }

  isIdleSince(time: number): boolean {
    return this.#audience.isEmpty && !this.#working && this.#usedAt < time;
  }

  /** Settles once the wish is stored or refused. */
  ask(wish: Wish, awaitScreens = false): Promise<Outcome> {
    return new Promise((resolve) => {
      const job: Job = {
        wish,
        settle(room, delivered) {
          const outcome = room.ok ? (job.outcome ?? NOT_STORED) : room;
          resolve(awaitScreens && delivered ? delivered.then(() => outcome) : outcome);
        },
      };
      this.#enqueue(job);
    });
  }

  /** Reads the room as it is stored. */
  look<T>(read: (room: Room) => Result<T>): Promise<Result<T>> {
    return new Promise((resolve) =>
      this.#enqueue({ settle: (room) => resolve(room.ok ? read(room.value) : room) }),
    );
  }

  /** Seats a screen, after `joining` if it is new. `find` gives its seat. */
  enter(screen: Screen, find: (room: Room) => Result<number>, joining?: Wish): Promise<Result<number>> {
    return new Promise((resolve) => {
      const job: Job = {
        wish: joining,
        settle: (room) => {
          if (!room.ok) return resolve(room);
          if (job.outcome?.ok === false) return resolve(job.outcome);
          const seat = find(room.value);
          if (seat.ok) this.#seat(screen, room.value, seat.value, joining !== undefined);
          resolve(seat);
        },
      };
      this.#enqueue(job);
    });
  }

  /** Reads what other servers have written. */
  catchUp(): void {
    if (!this.#stopped) this.#enqueue({ settle() {} });
  }

  /** Finishes the work in hand, and starts no more by itself. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#working;
  }

  #seat(screen: Screen, room: Room, seat: number, isNew: boolean): void {
    const went = (onPurpose: boolean) => {
      this.#audience.remove(screen, seat);
      this.#usedAt = Date.now();
      if (seat !== HOST) this.#attendance.went(seat, onPurpose);
      if (!this.#working) this.#setTimer();
    };
    if (screen.disconnected) {
      went(false);
      return;
    }
    if (!isNew || room.seats.get(seat)?.absentFrom !== undefined) this.#attendance.returned(room, seat);
    this.#audience.add(screen, room, seat);
    screen.once('disconnect', (reason) => went(reason === 'client namespace disconnect'));
    const surplus = this.#audience.screensOf(seat).slice(0, -this.#services.limits.screensPerSeat);
    for (const oldest of surplus) dismiss(oldest, REPLACED);
  }

  #enqueue(job: Job): void {
    this.#jobs.push(job);
    this.#usedAt = Date.now();
    this.#working ??= this.#work();
  }

  async #work(): Promise<void> {
    while (this.#jobs.length > 0) {
      // Whatever else came in with this message joins its batch.
      await new Promise(setImmediate);
      const jobs = this.#jobs.splice(0);
      const room = await this.#store(jobs).catch((error): Refusal => {
        this.#failed(error);
        return UNAVAILABLE;
      });
      const delivered = room.ok
        ? this.#audience.publish(room.value).catch((error) => this.#failed(error))
        : undefined;
      if (room === NO_ROOM) this.#close();
      for (const job of jobs) job.settle(room, delivered);
    }
    this.#working = undefined;
    this.#setTimer();
  }

  async #store(jobs: readonly Job[]): Promise<Result<Room>> {
    const { log } = this.#services;
    const upkeep = this.#room && Math.max(this.#upkeepDue(), this.#restUntil) <= Date.now();
    if (upkeep || jobs.some(({ wish }) => wish)) {
      // A commit can go through although its answer is lost. The second try finds that out.
      for (let tries = 0; tries < 2; tries++) {
        try {
          const found = await log.append(this.#code, this.#room?.length ?? 0, (missed) =>
            this.#decide(missed, jobs),
          );
          return found && this.#room ? ok(this.#room) : NO_ROOM;
        } catch (error) {
          // The commit may yet go through, so it is not refused: the client asks again.
          if (tries > 0 && log.isOutage(error)) throw error;
          this.#failed(error);
        }
      }
    }
    const missed = await log.read(this.#code, this.#room?.length ?? 0);
    if (!missed) return NO_ROOM;
    const room = this.#replay(missed);
    for (const job of jobs) if (job.wish) job.outcome = job.wish.isStored(room) ? { ok: true } : NOT_STORED;
    return ok(room);
  }

  #replay(missed: readonly LogEntry[]): Room {
    this.#room = Room.replay(missed, this.#room);
    if (missed.some((entry) => entry.do === 'presence')) this.#attendance.checkSoon();
    return this.#room;
  }

  #decide(missed: readonly LogEntry[], jobs: readonly Job[]): LogEntry[] {
    const room = this.#replay(missed);
    const at = Math.max(Date.now(), room.time);
    const entries: LogEntry[] = [];
    const apply = (event: RoomEvent) => {
      const outcome = room.apply(event, at);
      if (outcome.ok) entries.push({ ...event, at });
      return outcome;
    };
    if (!this.#isFull(room)) {
      const presence = this.#attendance.report(room, at);
      if (presence) apply(presence);
      // Refused unless a clock has run out. Under the room's lock, only one server finds that it has.
      apply({ do: 'tick' });
    }
    for (const job of jobs) {
      if (!job.wish) continue;
      if (job.wish.isStored(room)) job.outcome = { ok: true };
      else if (this.#isFull(room)) job.outcome = LOG_FULL;
      else {
        const event = job.wish.event(room);
        job.outcome = event.ok ? apply(event.value) : event;
      }
    }
    return entries;
  }

  /** What is in memory may be ahead of the log, so it is thrown away and replayed. */
  #failed(error: unknown): void {
    this.#services.logger.error({ cause: String(error) }, 'A room could not be stored or read');
    this.#room = undefined;
    this.#restUntil = Date.now() + RETRY_MS;
    this.#attendance.startOver();
  }

  #isFull({ length, bulk }: Room): boolean {
    return length >= this.#services.limits.entries || bulk >= this.#services.limits.bulk;
  }

  #upkeepDue(): number {
    if (this.#room && this.#isFull(this.#room)) return Infinity;
    // With no screen to show it on, a clock that has run out waits for the next visit.
    const clock = this.#audience.isEmpty ? undefined : this.#room?.match.due;
    return Math.min(clock ?? Infinity, this.#attendance.due ?? Infinity);
  }

  #setTimer(): void {
    clearTimeout(this.#timer);
    if (this.#stopped || (!this.#room && this.#audience.isEmpty)) return;
    const due = Math.max(Math.min(this.#upkeepDue(), this.#audience.countsDue ?? Infinity), this.#restUntil);
    if (due < Infinity) this.#timer = setTimeout(() => this.catchUp(), Math.max(0, due - Date.now()));
  }

  #close(): void {
    this.#stopped = true;
    this.#room = undefined;
    this.#forget();
    this.#audience.dismissAll(ROOM_GONE);
  }
}
