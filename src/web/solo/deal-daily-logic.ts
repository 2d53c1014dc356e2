import { withVariants } from '../../coach/variants/load.ts';
import type { Game } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { dealSession, type GameRecord } from '../../core/session.ts';
import { dailyLogicDeal } from '../../play/daily/logic.ts';

/** Runs on the page or in a worker. `game` is one that has logic puzzles. */
export async function dealDailyLogic(game: Game, date: string): Promise<Result<GameRecord>> {
  const daily = dailyLogicDeal(game.id as 'bulls' | 'ghosts', date);
  if (!daily.ok) return daily;
  const session = dealSession(await withVariants(game), daily.value.options, daily.value.meta);
  return session.ok ? ok(session.value.record()) : session;
}
