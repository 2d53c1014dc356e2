import { filterForHangman } from '../../../games/hangman/puzzle.ts';
import { hangman } from '../../../games/hangman/rules.ts';
import { hangmanWording } from '../../../games/hangman/wording.ts';
import { t } from '../../../i18n/messages.ts';
import type { GameUi } from '../game-ui.ts';
import { HangmanBoard } from './board.tsx';

export default {
  id: 'hangman',
  game: hangman,
  wording: hangmanWording,
  get keys() {
    return t('On a keyboard, just type your letters. Space starts the next game.');
  },
  Board: HangmanBoard,
  forms: () => import('./forms.tsx'),
  tone: ({ guesses }) => (guesses.at(-1)?.found ? 'good' : 'bad'),
  filterPlayable: filterForHangman,
  spaceRestarts: true,
  isCoached: true,
} satisfies GameUi<'hangman'>;
