import type { GameId } from '../../games/catalogue.ts';
import type { SessionOf } from '../../games/games.ts';
import { resultToCount } from '../../play/statistics/results.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { addResults, results } from '../progress/results.ts';

/** Adds a finished game to the statistics, or its `par` if they already hold the game without one. */
export function countResult<Id extends GameId>(
  ui: GameUi<Id>,
  session: SessionOf<Id>,
  endedAt: Date,
  par?: number,
): void {
  const result = resultToCount(ui.game, session, endedAt);
  if (!result) return;
  const first = results.get().find(({ id }) => id === result.id) ?? result;
  addResults([{ ...first, par: first.par ?? par }]);
}
