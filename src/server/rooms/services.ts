import type { FastifyBaseLogger } from 'fastify';
import type { Timings } from '../metrics-types.ts';
import type { Retention } from '../store/retention.ts';
import type { RoomLog } from '../store/room-log.ts';
import type { Limits } from './limits.ts';

/** What all the rooms of a server share. */
export interface RoomServices {
  readonly log: RoomLog;
  readonly retention: Retention;
  readonly limits: Limits;
  readonly logger: FastifyBaseLogger;
  readonly timings?: Timings | undefined;
}
