import * as v from 'valibot';
import { stored } from '../../storage/stored.ts';
import { roomFormSchema } from './room-form.ts';

const MOST_KEPT = 20;

const roomSchema = v.object({ code: v.string(), token: v.string(), form: roomFormSchema });

export type KeptRoom = v.InferOutput<typeof roomSchema>;

/** The rooms opened on this device, latest first. */
export const keptRooms = stored<KeptRoom[]>({
  name: 'rooms-hosted',
  title: 'The list of rooms that you host',
  format: 1,
  schema: v.array(roomSchema),
  fallback: [],
});

export function keepRoom(room: KeptRoom): void {
  keptRooms.update((rooms) => [room, ...rooms.filter(({ code }) => code !== room.code)].slice(0, MOST_KEPT));
}

export function forgetRoom(code: string): void {
  keptRooms.update((rooms) => rooms.filter((room) => room.code !== code));
}
