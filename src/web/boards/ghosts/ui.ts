import { ghosts } from '../../../games/ghosts/rules.ts';
import type { GameUi } from '../game-ui.ts';
import boardUi from './board-ui.ts';
import { GhostsStart } from './start.tsx';

export default {
  ...boardUi,
  game: ghosts,
  Start: GhostsStart,
  isCoached: true,
} satisfies GameUi<'ghosts'>;
