import { hangmanWording } from '../../../games/hangman/wording.ts';
import { t } from '../../../i18n/messages.ts';
import type { BoardUi } from '../game-ui.ts';
import { HangmanBoard } from './board.tsx';

export default {
  id: 'hangman',
  wording: hangmanWording,
  keyboardHelp: () => t('On a keyboard, just type your letters. Space starts the next game.'),
  Board: HangmanBoard,
  forms: () => import('./forms.tsx'),
  tone: ({ guesses }) => (guesses.at(-1)?.found ? 'good' : 'bad'),
} satisfies BoardUi<'hangman'>;
