import * as v from 'valibot';
import { stored } from '../../storage/stored.ts';
import { roomFormSchema } from './room-form.ts';

const MOST_KEPT = 20;
const MOST_OFFERED = 3;
const OFFERED_MS = 4 * 24 * 3_600_000;

const roomSchema = v.object({ code: v.string(), token: v.string(), at: v.number(), form: roomFormSchema });

export type KeptRoom = v.InferOutput<typeof roomSchema>;

/** The rooms opened on this device, latest first. */
export const keptRooms = stored<KeptRoom[]>({
  name: 'rooms-hosted',
  title: 'The list of rooms that you host',
  format: 1,
  schema: v.array(roomSchema),
  fallback: [],
});

/** Those that are likely not to have expired. */
export function recentRooms(): KeptRoom[] {
  return keptRooms
    .get()
    .filter(({ at }) => at > Date.now() - OFFERED_MS)
    .slice(0, MOST_OFFERED);
}

export function keepRoom(room: Omit<KeptRoom, 'at'>): void {
  keptRooms.update((rooms) =>
    [{ ...room, at: Date.now() }, ...rooms.filter(({ code }) => code !== room.code)].slice(0, MOST_KEPT),
  );
}

export function forgetRoom(code: string): void {
  keptRooms.update((rooms) => rooms.filter((room) => room.code !== code));
}
