import type { Puzzle } from '../core/game.ts';
import type { EntryDetails } from '../words/entry.ts';
import type { RoomState, SeatState } from './protocol.ts';

/** The recording of the entry that a puzzle was dealt from. */
export function soundOf(puzzle: (Puzzle & EntryDetails) | undefined): string | undefined {
  return puzzle?.sound;
}

/** The pictures and recordings that a player has been sent the ids of. They may fetch no others. */
export function mediaShownTo(room: RoomState, seat: SeatState): Set<unknown> {
  const inViews = [room.view, seat.view, seat.call].flatMap((view) => {
    if (view && 'picture' in view) return view.picture;
    return view && 'pictures' in view ? view.pictures : [];
  });
  const onCards = seat.cards.flatMap(({ pictures = [] }) => pictures.flat());
  return new Set([...inViews, ...onCards, room.sound, seat.sound, room.display?.logo]);
}
