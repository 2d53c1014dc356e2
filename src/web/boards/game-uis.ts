import type { GameId } from '../../games/catalogue.ts';
import type { GameUi } from './game-ui.ts';

/** Each game loads alone, so that opening one does not pay for the others. */
export const GAME_UIS: { readonly [Id in GameId]: () => Promise<{ default: GameUi<Id> }> } = {
  hangman: () => import('./hangman/ui.ts'),
  bulls: () => import('./bulls/ui.ts'),
  ghosts: () => import('./ghosts/ui.ts'),
  bingo: () => import('./bingo/ui.ts'),
};
