import * as v from 'valibot';
import { hashFor } from '../../address.ts';
import { stored } from '../../storage/stored.ts';

const MOST_KEPT = 20;

const seatSchema = v.object({
  code: v.string(),
  seat: v.number(),
  token: v.string(),
  name: v.string(),
  /** When it was last used. */
  at: v.number(),
  /** What was tapped in one round of bingo, by card number. */
  marks: v.optional(
    v.object({
      round: v.number(),
      cards: v.record(v.string(), v.array(v.union([v.number(), v.string()]))),
    }),
  ),
  marksItself: v.optional(v.boolean()),
});

export type KeptSeat = v.InferOutput<typeof seatSchema>;

/** The seats taken on this device, latest first. Two tabs, or two children on one tablet, each have their own. */
export const keptSeats = stored<KeptSeat[]>({
  name: 'room-seats',
  title: 'The list of rooms that you joined',
  format: 1,
  schema: v.array(seatSchema),
  fallback: [],
});

export function keepSeat(seat: KeptSeat): void {
  keptSeats.update((seats) => [seat, ...seats].slice(0, MOST_KEPT));
}

export function changeSeat(token: string, change: Partial<KeptSeat>): void {
  keptSeats.update((seats) => seats.map((kept) => (kept.token === token ? { ...kept, ...change } : kept)));
}

export function forgetSeat(token: string): void {
  keptSeats.update((seats) => seats.filter((kept) => kept.token !== token));
}

export function seatHash({ code, seat }: KeptSeat): string {
  return hashFor(`join/${code}`, { seat: String(seat) });
}
