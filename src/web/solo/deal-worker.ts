import { needsVariants, withVariants } from '../../coach/variants/load.ts';
import type { GameId } from '../../games/catalogue.ts';
import { GAMES, PLAYABLE_FILTERS } from '../../games/games.ts';
import type { dealLogicSheet } from '../../print/logic-sheet.ts';
import type { GameSettings } from '../boards/game-ui.ts';
import { exposeWorker } from '../workers/expose.ts';
import { dealDailyLogic } from './deal-daily-logic.ts';
import { type DealAction, handleDeal } from './deal-request.ts';
import { listWords } from './list-words.ts';

const api = {
  listWords,
  async deal<Id extends GameId>(id: Id, settings: GameSettings<Id>, action: DealAction) {
    const game = needsVariants(settings.options) ? await withVariants(GAMES[id]) : GAMES[id];
    return handleDeal<Id>({ id, game, filterPlayable: PLAYABLE_FILTERS[id] }, settings, action);
  },
  dealLogicSheet: async (...input: Parameters<typeof dealLogicSheet>) =>
    (await import('../../print/logic-sheet.ts')).dealLogicSheet(...input),
  dealDailyLogic: (id: GameId, date: string) => dealDailyLogic(GAMES[id], date),
};

export type DealApi = typeof api;

exposeWorker(api);
