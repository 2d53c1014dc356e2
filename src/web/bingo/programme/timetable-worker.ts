import { expectedCalls, type TimedGame } from '../../../play/bingo/programme/expected-calls.ts';
import { exposeWorker } from '../../workers/expose.ts';

/** By game id. A game whose odds are refused is left out. */
function callsByGame({ games, cards }: { games: Readonly<Record<string, TimedGame>>; cards: number }) {
  const calls: Record<string, number> = {};
  for (const [id, game] of Object.entries(games)) {
    const expected = expectedCalls(game, cards);
    if (expected.ok) calls[id] = expected.value;
  }
  return calls;
}

const api = { callsByGame };
export type TimetableApi = typeof api;
exposeWorker(api);
