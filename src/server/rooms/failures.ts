import { type Refusal, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Fault } from '../store/database.ts';
import type { RoomServices } from './services.ts';

export const UNAVAILABLE = refuse('unavailable', msg('The server cannot reach its rooms just now.'));
export const NOT_STORED = refuse('not-stored', msg('The server could not store that, so it did not count.'));
const DISK_FULL = refuse(
  'not-stored',
  msg('The server could not store that, so it did not count. Its disk may be full.'),
);
const DAMAGED = refuse(
  'not-stored',
  msg(
    'The server’s database is damaged, so that did not work. Ask whoever runs the server to restore a backup.',
  ),
);
const UNREADABLE = refuse(
  'not-stored',
  msg('This room’s saved data is damaged, or comes from a newer Parlour. Open a new room.'),
);

const REFUSALS: Readonly<Record<Fault, Refusal>> = { outage: UNAVAILABLE, full: DISK_FULL, damaged: DAMAGED };

/** The database answered, but with entries that do not replay. */
export class UnreadableLog extends Error {}

/** Logs a failure with its cause, and returns what to tell the client. `NOT_STORED` means an unknown cause. */
export function reportFailure({ log, logger }: RoomServices, what: string, error: unknown): Refusal {
  const fault = log.noteFailure(error);
  logger.error({ cause: String(error), fault }, what);
  if (error instanceof UnreadableLog) return UNREADABLE;
  return fault ? REFUSALS[fault] : NOT_STORED;
}
