import type { Player } from '../../../client/player.ts';
import type { GameId } from '../../../games/catalogue.ts';

/** What each mode's screen on a phone is given. */
export interface SeatProps<Id extends GameId = GameId> {
  readonly player: Player<Id>;
}
