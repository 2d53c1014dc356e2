import { type Host, hostRoom } from '../../../client/host.ts';
import { type Result, refuse } from '../../../core/result.ts';
import { CATALOGUE } from '../../../games/catalogue.ts';
import { msg } from '../../../i18n/messages.ts';
import { findTask } from '../../../play/classes/mark-book.ts';
import { roomTaskId } from '../../../play/classes/room-results.ts';
import { loadBook } from '../../classes/class-store.ts';
import { fileRoomReport } from '../../classes/file-room.ts';
import { loadList } from '../../lists/list-store.ts';
import { isOwnList, loadWords } from '../../lists/word-source.ts';
import { isSeatGone, toResult } from '../entering.ts';
import { SERVER } from '../server.tsx';
import { gameSettings } from './room-form.ts';
import { changeRoom, deleteRoom, isForMarkBook, type SavedRoom, savedRooms } from './saved-rooms.ts';

const idOf = ({ code, opened, at }: SavedRoom) => `${code}-${opened ?? at}`;

/** Saves the room's results in the mark book, or updates them there. Gives the hash of their page. */
export async function saveMarks(host: Host): Promise<Result<string>> {
  const room = savedRooms.get().find(({ code }) => code === host.code);
  if (!room) return refuse('no-seat', msg('This room is no longer hosted from this browser.'));
  const report = await host.report();
  if (!report.ok) return report;
  const { form } = room;
  const { words } = gameSettings(form);
  const list = words && (await loadWords(words));
  const own = isOwnList(words) ? await loadList(words.list) : undefined;
  const filed = await fileRoomReport(
    {
      id: idOf(room),
      title: form.title ?? (own?.ok ? own.value.name : `${CATALOGUE[form.game].title()} · ${room.code}`),
      classId: form.classId,
      ...(list?.ok && { lang: list.value.lang, entries: list.value.words }),
    },
    report.value,
  );
  if (filed.ok) changeRoom(room.code, { sheet: filed.value });
  return filed;
}

/** Updates the room's sheet, unless the teacher has deleted it. */
export async function updateMarks(host: Host): Promise<void> {
  const room = savedRooms.get().find(({ code }) => code === host.code);
  if (!room || !isForMarkBook(room)) return;
  const isDeleted =
    room.sheet && !findTask((await loadBook()).book, roomTaskId({ id: idOf(room), title: '' }));
  if (isDeleted) changeRoom(room.code, { sheet: undefined, form: { ...room.form, classId: undefined } });
  else await saveMarks(host);
}

/** Fetches the latest results of the self-paced rooms that are in the mark book. It is quiet when offline. */
export async function updateAllMarks(): Promise<void> {
  for (const room of savedRooms.get()) {
    if (room.form.mode !== 'paced' || !isForMarkBook(room)) continue;
    const entered = await toResult(hostRoom(SERVER, { code: room.code, token: room.token }));
    if (entered.ok) await updateMarks(entered.value).finally(() => entered.value.close());
    else if (isSeatGone(entered)) deleteRoom(room.code);
    else return;
  }
}
