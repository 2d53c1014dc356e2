import * as v from 'valibot';
import { msg } from '../../../i18n/messages.ts';
import { DAY_MS, RESULTS_RETENTION_DAYS } from '../../../rooms/protocol.ts';
import { stored } from '../../storage/stored.ts';
import { ROOM_FORM_FORMAT, roomFormSchema } from './room-form.ts';

const MAX_ROOMS = 20;

const roomSchema = v.object({
  code: v.string(),
  token: v.string(),
  /** When its game was last set up. */
  at: v.number(),
  /** When it was opened. With `code`, it identifies the room in the mark book. */
  opened: v.optional(v.number()),
  /** The hash of its page in the mark book, once it has one. */
  sheet: v.optional(v.string()),
  form: roomFormSchema,
});

export type SavedRoom = v.InferOutput<typeof roomSchema>;

/** The rooms opened on this device, latest first. */
export const savedRooms = stored<SavedRoom[]>({
  name: 'rooms-hosted',
  title: msg('Rooms that you host'),
  format: ROOM_FORM_FORMAT,
  schema: v.array(roomSchema),
  fallback: [],
});

export function isForMarkBook({ sheet, form }: SavedRoom): boolean {
  return !!(sheet ?? form.classId);
}

/** Over the limit, the rooms that run for days are the last to be dropped: pupils may still be playing. */
export function saveRoom(room: Pick<SavedRoom, 'code' | 'token' | 'form'>): void {
  savedRooms.update((rooms) => {
    const known = rooms.find(({ token }) => token === room.token);
    const at = Date.now();
    const others = rooms.filter(({ code }) => code !== room.code);
    const isRunning = ({ form, at: since }: SavedRoom) =>
      form.mode === 'paced' && !!form.days && at < since + (form.days + RESULTS_RETENTION_DAYS) * DAY_MS;
    const dropped = others.length >= MAX_ROOMS && others.findLast((other) => !isRunning(other));
    return [
      { ...known, ...room, at, opened: known?.opened ?? known?.at ?? at },
      ...others.filter((other) => other !== dropped),
    ];
  });
}

export function changeRoom(code: string, change: Partial<SavedRoom>): void {
  savedRooms.update((rooms) => rooms.map((room) => (room.code === code ? { ...room, ...change } : room)));
}

export function deleteRoom(code: string): void {
  savedRooms.update((rooms) => rooms.filter((room) => room.code !== code));
}
