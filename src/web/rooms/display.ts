import type { RoomState } from '../../rooms/protocol.ts';
import type { Preferences } from '../preferences.ts';

/** The host's settings, which a board uses in place of its device's. */
export function overridesOf({ display = {} }: RoomState): Partial<Preferences> {
  const { picture, clue, listen = false, early: earlyReader } = display;
  // Only the host can turn listening on, because no phone knows the word.
  const chosen = Object.entries({ picture, clue, listen, earlyReader });
  return Object.fromEntries(chosen.filter(([, value]) => value !== undefined));
}
