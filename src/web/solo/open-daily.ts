import { ok, type Result, refuse } from '../../core/result.ts';
import { dealSession } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import { msg } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { type DailyGame, dailyDeal, hasDaily, noDaily } from '../../play/daily/daily.ts';
import { hashFor } from '../address.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { standaloneGame } from './deal.ts';
import { openGameStore } from './saved-game.ts';
import type { SoloContext } from './solo-props.ts';

async function dealDaily<Id extends GameId>(ui: GameUi<Id>, id: DailyGame, date: string) {
  const daily = await dailyDeal(id, date);
  return daily.ok ? dealSession(ui.game, daily.value.options, daily.value.meta) : daily;
}

export async function openDaily<Id extends GameId>(
  ui: GameUi<Id>,
  asked: string | null,
): Promise<Result<SoloContext<Id>>> {
  const { id } = ui;
  if (!hasDaily(id)) return noDaily(id);
  const today = localDate(new Date());
  // The tab remembers its day, so that a reload after midnight keeps a game that was started before it.
  const started: unknown = history.state?.daily;
  const isUnfinished =
    typeof started === 'string' && openGameStore(ui, `daily.${started}`).get()?.session.status === 'playing';
  const date = asked || (isUnfinished ? started : today);
  const session = await (ui.variant ? ui.variant.dealDaily(date) : dealDaily(ui, id, date));
  if (!session.ok) return session;
  if (date > today) return refuse('not-yet', msg('The puzzle for {date} opens on that day.', { date }));
  const store = openGameStore(ui, `daily.${date}`);
  if (!store.get()) store.set({ ...standaloneGame(ui, session.value), draft: { clueShown: false } });
  if (!asked) {
    store.subscribe(
      () => location.hash.startsWith(hashFor(`${id}?daily`)) && history.replaceState({ daily: date }, ''),
    );
  }
  return ok({ store, standalone: 'daily' });
}
