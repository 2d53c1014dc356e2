import * as v from 'valibot';
import type { GameId } from '../../games/catalogue.ts';
import type { SessionOf } from '../../games/games.ts';
import { msg } from '../../i18n/messages.ts';
import { type GameResult, mergeResults, resultOf, resultSchema } from '../../play/statistics/results.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { stored } from '../storage/stored.ts';

export const RESULTS = 'results';

export const results = stored<readonly GameResult[]>({
  name: RESULTS,
  title: msg('Statistics'),
  format: 1,
  schema: v.array(resultSchema),
  fallback: [],
});

export function addResults(more: readonly GameResult[]): void {
  results.update((saved) => mergeResults(saved, more));
}

export function keepResult<Id extends GameId>(kit: GameUi<Id>, session: SessionOf<Id>): void {
  const result = resultOf(kit.game, session, Date.now());
  if (result) addResults([result]);
}
