import type { GameId } from '../../games/catalogue.ts';
import { hashFor } from '../address.ts';
import type { GameUi } from '../boards/game-ui.ts';

/** The address of the player's own game, in the variant that `ui` plays. */
export function ownGameHash<Id extends GameId>({ id, variant }: GameUi<Id>): string {
  return hashFor(id, variant && { variant: variant.id });
}
