import { randomInt } from 'node:crypto';
import { ok, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { RoomConfig } from '../../rooms/config.ts';
import { LOG_FORMAT } from '../../rooms/log-entry.ts';
import { Room } from '../../rooms/room.ts';
import { drawRoomCode } from '../../rooms/room-code.ts';
import type { RoomCounts } from '../metrics-types.ts';
import { reportFailure } from './failures.ts';
import { LiveRoom } from './live-room.ts';
import type { RoomServices } from './services.ts';

const IDLE_IN_MEMORY_MS = 60_000;
const SERVER_FULL = refuse(
  'too-many-rooms',
  msg('This server has as many rooms as it allows. Try again later.'),
);

/** The rooms that this server holds in memory. Any of them can be dropped, and replayed from the log. */
export class LiveRooms {
  readonly #services: RoomServices;
  readonly #rooms = new Map<string, LiveRoom>();
  #erasing: Promise<unknown> | undefined;

  constructor(services: RoomServices) {
    this.#services = services;
  }

  get counts(): RoomCounts {
    const rooms = [...this.#rooms.values()];
    return { rooms: rooms.length, players: rooms.reduce((sum, { players }) => sum + players, 0) };
  }

  /** The room need not exist: it finds that out with its first job, and is then dropped. */
  get(code: string): LiveRoom {
    const known = this.#rooms.get(code);
    if (known) return known;
    const room: LiveRoom = new LiveRoom(code, this.#services, () => {
      if (this.#rooms.get(code) === room) this.#rooms.delete(code);
    });
    this.#rooms.set(code, room);
    return room;
  }

  /** Has one room, or all, read its log again. */
  catchUp(code?: string): void {
    for (const room of code === undefined ? this.#rooms.values() : [this.#rooms.get(code)]) room?.catchUp();
  }

  /** Returns the new room's code. */
  async create(token: string, plan: RoomConfig): Promise<Result<string>> {
    const { log, limits, logger } = this.#services;
    if ((await log.count()) >= limits.rooms) return SERVER_FULL;
    const opening = { do: 'open', at: Date.now(), format: LOG_FORMAT, token, plan } as const;
    for (;;) {
      const code = drawRoomCode({ below: (limit) => randomInt(limit) });
      if (!(await log.create(code, opening, new Room(opening).keepUntil))) continue;
      // i18n-ignore: log
      logger.info({ game: plan.game, mode: plan.mode }, 'A room was opened');
      return ok(code);
    }
  }

  async delete(code: string): Promise<void> {
    await this.#services.retention.delete(code).finally(() => this.catchUp(code));
    // i18n-ignore: log
    this.#services.logger.info('A room was deleted');
  }

  /** How long the room will be stored if nobody uses it again. Null if it is gone, or `hostToken` is not its host's. */
  async expiresInMs(code: string, hostToken: string): Promise<number | null> {
    const { retention, limits } = this.#services;
    const times = await retention.timesOf(code, hostToken);
    if (!times) return null;
    const now = Date.now();
    const activeAt = this.#isInUse(code) ? now : times.activeAt;
    return Math.max(0, activeAt + limits.keepMs - now, times.keepUntil - now);
  }

  /** Frees the memory of rooms that nobody is in, and deletes those that have expired. */
  async sweep(): Promise<void> {
    const { retention, limits, logger } = this.#services;
    // i18n-ignore: log
    const report = (error: unknown) => void reportFailure(this.#services, 'Expiry failed', error);
    const now = Date.now();
    for (const [code, room] of this.#rooms) {
      if (!room.isIdleSince(now - IDLE_IN_MEMORY_MS)) continue;
      this.#rooms.delete(code);
      void room.stop();
    }
    // Stored, so that other servers, and this one after a restart, know that these rooms were in use.
    await retention.touch([...this.#rooms.keys()].filter(this.#isInUse), now).catch(report);
    const expired = (await retention.expire(now - limits.keepMs, this.#isInUse).catch(report)) ?? [];
    for (const code of expired) this.catchUp(code);
    // i18n-ignore: log
    if (expired.length > 0) logger.info({ rooms: expired.length }, 'Idle rooms were deleted');
    // Not awaited, because it can take long and the first sweep delays the server's start.
    this.#erasing ??= retention
      .eraseDeleted(report)
      .catch(report)
      .finally(() => {
        this.#erasing = undefined;
      });
  }

  async stop(): Promise<void> {
    this.#services.retention.stop();
    await Promise.all([this.#erasing, ...[...this.#rooms.values()].map((room) => room.stop())]);
  }

  readonly #isInUse = (code: string): boolean => this.#rooms.get(code)?.isInUse ?? false;
}
