import type { GameId } from '../../games/catalogue.ts';
import type { BoardUi } from './game-ui.ts';

/** The boards that a room plays puzzles on. A bingo hall has screens of its own. */
export const BOARD_UIS: {
  readonly [Id in Exclude<GameId, 'bingo'>]: () => Promise<{ default: BoardUi<Id> }>;
} = {
  hangman: () => import('./hangman/board-ui.ts'),
  bulls: () => import('./bulls/board-ui.ts'),
  ghosts: () => import('./ghosts/board-ui.ts'),
};
