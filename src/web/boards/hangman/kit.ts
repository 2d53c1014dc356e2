import { siftForHangman } from '../../../games/hangman/puzzle.ts';
import { hangman } from '../../../games/hangman/rules.ts';
import { teamStanding } from '../../../games/hangman/teams.ts';
import { hangmanWording } from '../../../games/hangman/wording.ts';
import type { Kit } from '../kit.ts';
import { HangmanBoard } from './board.tsx';

export default {
  id: 'hangman',
  game: hangman,
  wording: hangmanWording,
  keys: 'On a keyboard, just type your letters. Space starts the next game.',
  Board: HangmanBoard,
  forms: () => import('./forms.tsx'),
  tone: ({ guesses }) => (guesses.at(-1)?.found ? 'good' : 'bad'),
  sift: siftForHangman,
  teamStanding,
  spaceRestarts: true,
  isCoached: true,
} satisfies Kit<'hangman'>;
