import { ok, type Result } from '../../core/result.ts';
import { findTask, withClass } from '../../play/classes/mark-book.ts';
import {
  type RoomLabel,
  type RoomReport,
  roomTaskId,
  withRoomReport,
} from '../../play/classes/room-results.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { blankClass, changeBook } from './class-store.ts';
import { sheetHash } from './hashes.ts';
import { defaultClass } from './last-settings.ts';

/** Adds a room's results to the mark book, or updates them there. Gives the hash of their page. */
export async function fileRoomReport(
  room: RoomLabel & { readonly classId?: string | undefined },
  report: RoomReport,
): Promise<Result<string>> {
  const taskId = roomTaskId(room);
  const saved = await changeBook((book) => {
    const known = findTask(book, taskId)?.schoolClass ?? defaultClass(book, room.classId);
    const target = known ? ok(known) : blankClass();
    const changed = target.ok ? withRoomReport(target.value, room, report, localDate(new Date())) : target;
    return changed.ok ? ok(withClass(book, changed.value)) : changed;
  });
  return saved.ok ? ok(sheetHash(taskId)) : saved;
}
