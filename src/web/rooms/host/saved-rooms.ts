import * as v from 'valibot';
import { msg } from '../../../i18n/messages.ts';
import { stored } from '../../storage/stored.ts';
import { roomFormSchema } from './room-form.ts';

const MAX_ROOMS = 20;

const roomSchema = v.object({ code: v.string(), token: v.string(), at: v.number(), form: roomFormSchema });

export type SavedRoom = v.InferOutput<typeof roomSchema>;

/** The rooms opened on this device, latest first. */
export const savedRooms = stored<SavedRoom[]>({
  name: 'rooms-hosted',
  title: msg('Rooms that you host'),
  format: 1,
  schema: v.array(roomSchema),
  fallback: [],
});

export function saveRoom(room: Omit<SavedRoom, 'at'>): void {
  savedRooms.update((rooms) =>
    [{ ...room, at: Date.now() }, ...rooms.filter(({ code }) => code !== room.code)].slice(0, MAX_ROOMS),
  );
}

export function deleteRoom(code: string): void {
  savedRooms.update((rooms) => rooms.filter((room) => room.code !== code));
}
