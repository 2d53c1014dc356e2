import { type BingoOptions, QUICK_GAME_BALLS } from '../../../games/bingo/puzzle.ts';
import { bingo } from '../../../games/bingo/rules.ts';
import { bingoWording } from '../../../games/bingo/wording.ts';
import { t } from '../../../i18n/messages.ts';
import type { GameUi } from '../game-ui.ts';
import { BingoBoard } from './board.tsx';

/** A game that is marked by hand has claims, so that it waits for the player's last tap. */
function soloOptions(options: BingoOptions): BingoOptions {
  if (options.callBy !== 'clue' && options.claims !== 'open') return options;
  const balls = options.words ? undefined : (options.balls ?? QUICK_GAME_BALLS);
  return { ...options, balls, claims: 'open', players: options.players ?? 1 };
}

export default {
  id: 'bingo',
  game: { ...bingo, deal: (options, chance) => bingo.deal(soloOptions(options), chance) },
  wording: bingoWording,
  keyboardHelp: () => t('On a keyboard, Space or Enter draws the next ball.'),
  Board: BingoBoard,
  forms: () => import('./forms.tsx'),
  tone: (view, before) => (view.prize > before.prize ? 'won' : 'plain'),
} satisfies GameUi<'bingo'>;
