import { filterForBulls } from '../../../games/bulls/puzzle.ts';
import { bulls } from '../../../games/bulls/rules.ts';
import { bullsWording } from '../../../games/bulls/wording.ts';
import { t } from '../../../i18n/messages.ts';
import type { GameUi } from '../game-ui.ts';
import { BullsBoard } from './board.tsx';

export default {
  id: 'bulls',
  game: bulls,
  wording: bullsWording,
  get keys() {
    return t('On a keyboard, type a guess and press Enter. Backspace deletes.');
  },
  Board: BullsBoard,
  forms: () => import('./forms.tsx'),
  tone: ({ guesses }) => (guesses.at(-1)?.bulls ? 'good' : 'plain'),
  filterPlayable: filterForBulls,
  isCoached: true,
} satisfies GameUi<'bulls'>;
