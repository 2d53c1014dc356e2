import { ghostsWording } from '../../../games/ghosts/wording.ts';
import { t } from '../../../i18n/messages.ts';
import type { BoardUi } from '../game-ui.ts';
import { GhostsBoard } from './board.tsx';

export default {
  id: 'ghosts',
  wording: ghostsWording,
  keyboardHelp: () => t('On a keyboard, move with the arrow keys and flip with Enter or Space.'),
  Board: GhostsBoard,
  forms: () => import('./forms.tsx'),
  hasPencil: true,
  tone: (view, before) => (view.found > before.found ? 'good' : 'plain'),
} satisfies BoardUi<'ghosts'>;
