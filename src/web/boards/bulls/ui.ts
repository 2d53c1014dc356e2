import { filterForBulls } from '../../../games/bulls/puzzle.ts';
import { bulls } from '../../../games/bulls/rules.ts';
import type { GameUi } from '../game-ui.ts';
import boardUi from './board-ui.ts';

export default {
  ...boardUi,
  game: bulls,
  filterPlayable: filterForBulls,
  isCoached: true,
} satisfies GameUi<'bulls'>;
