import { bullsWording } from '../../../games/bulls/wording.ts';
import { t } from '../../../i18n/messages.ts';
import type { BoardUi } from '../game-ui.ts';
import { BullsBoard } from './board.tsx';

export default {
  id: 'bulls',
  wording: bullsWording,
  keyboardHelp: () => t('On a keyboard, type a guess and press Enter. Backspace deletes.'),
  Board: BullsBoard,
  forms: () => import('./forms.tsx'),
  hasPencil: true,
  tone: ({ guesses }) => (guesses.at(-1)?.bulls ? 'good' : 'plain'),
} satisfies BoardUi<'bulls'>;
