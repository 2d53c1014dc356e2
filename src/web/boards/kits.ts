import type { GameId } from '../../games/catalogue.ts';
import type { Kit } from './kit.ts';

/** Each game loads alone, so that opening one does not pay for the others. */
export const KITS: { readonly [Id in GameId]: () => Promise<{ default: Kit<Id> }> } = {
  hangman: () => import('./hangman/kit.ts'),
  bulls: () => import('./bulls/kit.ts'),
  ghosts: () => import('./ghosts/kit.ts'),
  bingo: () => import('./bingo/kit.ts'),
};
