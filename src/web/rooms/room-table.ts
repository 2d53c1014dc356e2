import type { Member } from '../../client/member.ts';
import type { Playable } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { ViewOf } from '../../games/games.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { GAME_UIS } from '../boards/game-uis.ts';
import { NOT_LOADED, useLoaded } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';

/** The kit of the game that a room is on, once it has loaded. */
export function useKit<Id extends GameId>(game: Id): GameUi<Id> | undefined {
  const { value } = useLoaded(() => GAME_UIS[game]().catch(() => notify(NOT_LOADED)), [game]);
  return value?.default.id === game ? value.default : undefined;
}

/** Out of the lobby there is always a board, so a member is a table. */
export function tableOf<Id extends GameId>(member: Member<Id>): Playable<ViewOf<Id>> {
  return member as Playable<ViewOf<Id>>;
}
