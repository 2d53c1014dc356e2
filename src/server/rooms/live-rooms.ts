import { randomInt } from 'node:crypto';
import { ok, type Result, refuse } from '../../core/result.ts';
import { LOG_FORMAT } from '../../rooms/log-entry.ts';
import { drawRoomCode } from '../../rooms/room-code.ts';
import type { RoomConfig } from '../../rooms/setup.ts';
import type { Census } from '../figures.ts';
import { LiveRoom, type Services } from './live-room.ts';

const IDLE_IN_MEMORY_MS = 60_000;

/** The rooms that this server holds in memory. Any of them can be dropped, and replayed from the log. */
export class LiveRooms {
  readonly #services: Services;
  readonly #rooms = new Map<string, LiveRoom>();

  constructor(services: Services) {
    this.#services = services;
    services.log.watch((code) => {
      for (const room of code === undefined ? this.#rooms.values() : [this.#rooms.get(code)]) room?.catchUp();
    });
  }

  get census(): Census {
    const rooms = [...this.#rooms.values()];
    return { rooms: rooms.length, players: rooms.reduce((sum, { players }) => sum + players, 0) };
  }

  /** The room need not exist: it finds that out with its first job, and is then forgotten. */
  at(code: string): LiveRoom {
    const known = this.#rooms.get(code);
    if (known) return known;
    const room: LiveRoom = new LiveRoom(code, this.#services, () => {
      if (this.#rooms.get(code) === room) this.#rooms.delete(code);
    });
    this.#rooms.set(code, room);
    return room;
  }

  /** Gives the new room's code. */
  async create(token: string, plan: RoomConfig): Promise<Result<string>> {
    const { log, limits, logger } = this.#services;
    if ((await log.count()) >= limits.rooms) {
      return refuse('too-many-rooms', 'This server has as many rooms as it allows. Try again later.');
    }
    for (;;) {
      const code = drawRoomCode({ below: (limit) => randomInt(limit) });
      if (!(await log.create(code, { do: 'open', at: Date.now(), format: LOG_FORMAT, token, plan })))
        continue;
      logger.info({ game: plan.game, mode: plan.mode }, 'A room was opened');
      return ok(code);
    }
  }

  async delete(code: string): Promise<void> {
    await this.#services.log.delete(code);
    this.#services.logger.info('A room was deleted');
  }

  /** Deletes rooms that have expired, and frees the memory of those that nobody is in. */
  async sweep(): Promise<void> {
    const { log, limits, logger } = this.#services;
    for (const [code, room] of this.#rooms) {
      if (!room.isIdleSince(Date.now() - IDLE_IN_MEMORY_MS)) continue;
      this.#rooms.delete(code);
      void room.stop();
    }
    const expired = await log.expire(Date.now() - limits.keepMs);
    for (const code of expired) this.#rooms.get(code)?.catchUp();
    if (expired.length > 0) logger.info({ rooms: expired.length }, 'Idle rooms were deleted');
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#rooms.values()].map((room) => room.stop()));
  }
}
