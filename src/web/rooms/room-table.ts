import type { Member } from '../../client/member.ts';
import type { Playable } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { ViewOf } from '../../games/games.ts';

/** After the lobby there is always a board. */
export function tableOf<Id extends GameId>(member: Member<Id>): Playable<ViewOf<Id>> {
  return member as Playable<ViewOf<Id>>;
}
