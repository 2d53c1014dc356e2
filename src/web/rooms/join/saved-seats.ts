import * as v from 'valibot';
import { msg } from '../../../i18n/messages.ts';
import { hashFor } from '../../address.ts';
import { stored } from '../../storage/stored.ts';

const MAX_SEATS = 20;

const seatSchema = v.object({
  code: v.string(),
  seat: v.number(),
  token: v.string(),
  name: v.string(),
  /** When it was last used. */
  at: v.number(),
  /** The squares tapped in one round of bingo, by card number. */
  marks: v.optional(
    v.object({
      round: v.number(),
      cards: v.record(v.string(), v.array(v.union([v.number(), v.string()]))),
    }),
  ),
  /** The "Mark for me" setting. */
  marksItself: v.optional(v.boolean()),
});

export type SavedSeat = v.InferOutput<typeof seatSchema>;

/** The seats taken on this device, latest first. Two tabs, or two children on one tablet, each have their own. */
export const savedSeats = stored<SavedSeat[]>({
  name: 'room-seats',
  title: msg('Rooms that you joined'),
  format: 1,
  schema: v.array(seatSchema),
  fallback: [],
});

/** Replaces an older token for the same seat, which a move between devices has cancelled. */
export function saveSeat(seat: SavedSeat): void {
  const isOther = (saved: SavedSeat) => saved.code !== seat.code || saved.seat !== seat.seat;
  savedSeats.update((seats) => [seat, ...seats.filter(isOther)].slice(0, MAX_SEATS));
}

export function updateSeat(token: string, change: Partial<SavedSeat>): void {
  savedSeats.update((seats) => seats.map((seat) => (seat.token === token ? { ...seat, ...change } : seat)));
}

export function deleteSeat(token: string): void {
  savedSeats.update((seats) => seats.filter((seat) => seat.token !== token));
}

export function seatHash({ code, seat }: SavedSeat): string {
  return hashFor(`join/${code}`, { seat: String(seat) });
}
