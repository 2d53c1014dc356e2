import type { GameId } from '../../games/catalogue.ts';
import type { BoardUi, Forms, GameUi } from '../boards/game-ui.ts';
import { GAME_UIS } from '../boards/game-uis.ts';
import { useLoadedOrNotice } from '../ui/loaded.tsx';

/** Undefined while it loads, also after the room has changed to another game. */
export function useGameUi<Id extends GameId>(game: Id): GameUi<Id> | undefined {
  const ui = useLoadedOrNotice(GAME_UIS[game], [game])?.default;
  return ui?.id === game ? ui : undefined;
}

export function useForms<Id extends GameId>(ui: BoardUi<Id> | undefined): Forms<Id> | undefined {
  return useLoadedOrNotice(async () => ui?.forms(), [ui])?.default;
}
