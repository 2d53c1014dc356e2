import { filterForHangman } from '../../../games/hangman/puzzle.ts';
import { hangman } from '../../../games/hangman/rules.ts';
import type { GameUi } from '../game-ui.ts';
import boardUi from './board-ui.ts';

export default {
  ...boardUi,
  game: hangman,
  filterPlayable: filterForHangman,
  spaceRestarts: true,
  isCoached: true,
} satisfies GameUi<'hangman'>;
