import { ghosts } from '../../../games/ghosts/rules.ts';
import { ghostsWording } from '../../../games/ghosts/wording.ts';
import { t } from '../../../i18n/messages.ts';
import type { GameUi } from '../game-ui.ts';
import { GhostsBoard } from './board.tsx';
import { GhostsStart } from './start.tsx';

export default {
  id: 'ghosts',
  game: ghosts,
  wording: ghostsWording,
  get keys() {
    return t('On a keyboard, move with the arrow keys and flip with Enter or Space.');
  },
  Board: GhostsBoard,
  Start: GhostsStart,
  forms: () => import('./forms.tsx'),
  tone: (view, before) => (view.found > before.found ? 'good' : 'plain'),
  isCoached: true,
} satisfies GameUi<'ghosts'>;
