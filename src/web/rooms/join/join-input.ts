import { readJoinLink, readRoomCode } from '../../../rooms/room-code.ts';

/** An older room has probably ended. Typing its code still offers the seat. */
const RECENT_MS = 12 * 3_600_000;

/** Reads a code or a pasted link. Messaging apps often leave punctuation at the end of a link. */
export function findRoomCode(text: string): string | undefined {
  return readRoomCode((readJoinLink(text).code ?? text).replace(/[\s./,;:!)]+$/, ''));
}

/** The saved seats in the room that is typed or, while nothing is typed, in the latest room. */
export function seatsToOffer<Seat extends { code: string; at: number }>(
  seats: readonly Seat[],
  typed: string,
  now: number,
): Seat[] {
  const code = typed === '' ? seats.find(({ at }) => at > now - RECENT_MS)?.code : findRoomCode(typed);
  return seats.filter((seat) => seat.code === code);
}
