import type { GameId } from '../../games/catalogue.ts';
import { GAMES, PLAYABLE_FILTERS } from '../../games/games.ts';
import type { GameSettings } from '../boards/game-ui.ts';
import { exposeWorker } from '../workers/expose.ts';
import { type DealAction, handleDeal, listWords } from './deal-request.ts';

const api = {
  listWords,
  deal: <Id extends GameId>(id: Id, settings: GameSettings<Id>, action: DealAction) =>
    handleDeal<Id>({ id, game: GAMES[id], filterPlayable: PLAYABLE_FILTERS[id] }, settings, action),
};

export type DealApi = typeof api;

exposeWorker(api);
