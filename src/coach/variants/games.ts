import { GAMES } from '../../games/games.ts';
import { bullsWithVariants } from './bulls.ts';
import { ghostsWithVariants } from './ghosts.ts';
import { hangmanWithVariants } from './hangman.ts';

/** For the library, the server and workers. What must start fast loads a game's variants with load.ts. */
export const GAMES_WITH_VARIANTS: typeof GAMES = {
  ...GAMES,
  hangman: hangmanWithVariants,
  bulls: bullsWithVariants,
  ghosts: ghostsWithVariants,
};
