import { type Outcome, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { LogEntry, RoomEvent } from '../../rooms/log-entry.ts';
import { Room } from '../../rooms/room.ts';
import { TimeSlice } from '../time-slice.ts';
import { UnreadableLog } from './failures.ts';
import type { RoomServices } from './services.ts';

const LOG_FULL = refuse('room-full', msg('This room has played all that it can hold. Open a new one.'));
/** Only these entries can be large: they hold word lists and puzzles. */
const PAYLOAD_ENTRIES: readonly LogEntry['do'][] = ['open', 'change', 'start'];

/** Judges events against `room`, at the time `at`. Those that `apply` accepts are committed together. */
type Judge = (room: Room, at: number, apply: (event: RoomEvent) => Outcome) => void;

/** A room in memory that follows its log. Call one method at a time. */
export class RoomReplica {
  readonly #code: string;
  readonly #services: RoomServices;
  readonly #onPresence: () => void;
  #room: Room | undefined;
  #payloadSize = 0;

  /** `onPresence` is called for each replayed entry that says who is connected. */
  constructor(code: string, services: RoomServices, onPresence: () => void) {
    this.#onPresence = onPresence;
    this.#code = code;
    this.#services = services;
  }

  /** Undefined until it is loaded, and after a failed commit. */
  get room(): Room | undefined {
    return this.#room;
  }

  get isFull(): boolean {
    return this.#cursor.known >= this.#services.limits.entries;
  }

  /** Catches up with the log, a page at a time. Undefined if there is no such room. */
  async refresh(): Promise<Room | undefined> {
    const { log } = this.#services;
    const tail = await log.readTail(this.#cursor);
    // A shorter log means that the database has been restored from an earlier copy.
    if (!tail || tail.length < this.#cursor.known) this.discard();
    if (!tail) return undefined;
    const slice = new TimeSlice();
    let { rows } = tail;
    while (this.#cursor.known < tail.length) {
      if (rows.length === 0) {
        await slice.next();
        rows = await log.readPage(this.#cursor);
      }
      if (rows.length === 0) {
        this.discard();
        if (!(await log.readTail(this.#cursor))) return undefined;
        // i18n-ignore: log
        throw new UnreadableLog('Entries of a log are missing.');
      }
      for (const row of rows) {
        if (slice.isOver) await slice.next();
        this.#replay(row);
        while (this.#room?.precompute()) if (slice.isOver) await slice.next();
      }
      rows = [];
    }
    return this.#room;
  }

  /** Settles once what `judge` applied is on disk. Undefined if there is no such room. */
  async write(judge: Judge): Promise<Room | undefined> {
    if (!this.#room && !(await this.refresh())) return undefined;
    let isAhead = false;
    const decide = (missed: readonly string[]) => {
      isAhead = true;
      for (const row of missed) this.#replay(row);
      const rows = this.#judge(judge);
      isAhead = rows.length > 0;
      return { entries: rows, keepUntil: (this.#room as Room).keepUntil };
    };
    try {
      const result = await this.#services.log.append(this.#cursor, decide);
      if (result === 'stored') return this.#room;
    } catch (error) {
      if (isAhead) this.discard();
      throw error;
    }
    return (await this.refresh()) && this.write(judge);
  }

  discard(): void {
    this.#room = undefined;
    this.#payloadSize = 0;
  }

  get #cursor() {
    return { code: this.#code, known: this.#room?.length ?? 0 };
  }

  #replay(row: string): void {
    const { known } = this.#cursor;
    try {
      const entry: LogEntry = JSON.parse(row);
      this.#room = Room.replay([entry], this.#room);
      if (PAYLOAD_ENTRIES.includes(entry.do)) this.#payloadSize += row.length;
      if (entry.do === 'presence') this.#onPresence();
    } catch (error) {
      this.discard();
      // A syntax error quotes the entry, which may hold a name or a secret.
      throw new UnreadableLog(
        // i18n-ignore: log
        error instanceof SyntaxError ? `Entry ${known} of a log is not JSON.` : String(error),
      );
    }
  }

  // Limits are applied here and not in the rules, so that a log replays whatever they become.
  #judge(judge: Judge): string[] {
    const room = this.#room as Room;
    const at = Math.max(Date.now(), room.time);
    const rows: string[] = [];
    judge(room, at, (event) => {
      // The last round can always be ended, so that its results count.
      if (this.isFull && event.do !== 'end') return LOG_FULL;
      const row = JSON.stringify({ ...event, at });
      const payloadSize = PAYLOAD_ENTRIES.includes(event.do) ? row.length : 0;
      if (payloadSize > 0 && this.#payloadSize + payloadSize > this.#services.limits.payloadSize)
        return LOG_FULL;
      const outcome = room.apply(event, at);
      if (!outcome.ok) return outcome;
      this.#payloadSize += payloadSize;
      rows.push(row);
      return outcome;
    });
    return rows;
  }
}
