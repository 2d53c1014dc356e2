import type { MediaLimits } from '../store/media-store.ts';
import type { Rate } from './token-bucket.ts';

export interface Limits extends MediaLimits {
  readonly rooms: number;
  /** In one room. */
  readonly players: number;
  /** In one room's log. */
  readonly entries: number;
  /** The characters of word lists and puzzles in one room's log. */
  readonly payloadSize: number;
  readonly connectionsPerSeat: number;
  /** How long a room is stored after its last use. */
  readonly keepMs: number;
  /** How long a connection may stay open without taking a seat. */
  readonly helloMs: number;
  /** The bytes that may be queued for one connection. */
  readonly backlog: number;
  /** For one connection. */
  readonly messages: Rate;
  /** For one IP address, which a whole school may share. */
  readonly wrongCodes: Rate;
  readonly newRooms: Rate;
  /** For one IP address in one room. A seat code has only six digits. */
  readonly wrongSeatCodes: Rate;
}

export const HOUR_MS = 3_600_000;

export const LIMITS: Limits = {
  rooms: 2000,
  players: 10_000,
  entries: 1_000_000,
  payloadSize: 20_000_000,
  mediaFiles: 400,
  mediaBytes: 50e6,
  allMediaBytes: 2e9,
  connectionsPerSeat: 8,
  keepMs: 24 * HOUR_MS,
  helloMs: 30_000,
  backlog: 500_000,
  messages: { burst: 300, perSecond: 50 },
  wrongCodes: { burst: 200, perSecond: 2 },
  newRooms: { burst: 300, perSecond: 1 / 120 },
  wrongSeatCodes: { burst: 10, perSecond: 1 / 30 },
};
