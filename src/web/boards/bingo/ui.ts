import { playerRules } from '../../../games/bingo/player-rules.ts';
import { bingoWording } from '../../../games/bingo/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { soloOptions } from '../../../play/bingo/solo-options.ts';
import type { GameUi } from '../game-ui.ts';
import { BingoBoard } from './board.tsx';

export default {
  id: 'bingo',
  game: {
    ...playerRules,
    deal: (options, chance) => playerRules.deal(soloOptions(options, chance.random), chance),
  },
  wording: bingoWording,
  keyboardHelp: () => t('On a keyboard, Space or Enter draws the next ball.'),
  Board: BingoBoard,
  forms: () => import('./forms.tsx'),
  tone: (view, before) => (view.prize > before.prize ? 'won' : 'plain'),
} satisfies GameUi<'bingo'>;
