import { ok, type Result, refuse } from '../../core/result.ts';
import { dealSession } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import { msg } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';
import {
  type DailyGame,
  dailyDeal,
  dailyKey,
  dailyLanguage,
  hasDaily,
  noDaily,
} from '../../play/daily/daily.ts';
import { hashFor } from '../address.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { standaloneGame } from './deal.ts';
import { openGameStore } from './saved-game.ts';
import type { SoloContext } from './solo-props.ts';

async function dealDaily<Id extends GameId>(ui: GameUi<Id>, id: DailyGame, date: string, lang: string) {
  const daily = await dailyDeal(id, date, lang);
  return daily.ok ? dealSession(ui.game, daily.value.options, daily.value.meta) : daily;
}

/** `?daily` is today's puzzle in the interface's language. `?daily=DATE` is in English, unless it has `&lang=`. */
export async function openDaily<Id extends GameId>(
  ui: GameUi<Id>,
  query: URLSearchParams,
): Promise<Result<SoloContext<Id>>> {
  const { id } = ui;
  if (!hasDaily(id)) return noDaily(id);
  const today = localDate(new Date());
  const asked = query.get('daily');
  // The tab remembers its puzzle, so that a game under way survives a reload after midnight or in a new language.
  const started: unknown = history.state?.daily;
  const isUnfinished =
    typeof started === 'string' && openGameStore(ui, `daily.${started}`).get()?.session.status === 'playing';
  const [date = today, lang = 'en'] =
    isUnfinished && !asked
      ? started.split('.')
      : [asked || today, query.get('lang') ?? (asked ? 'en' : dailyLanguage())];
  const session = await (ui.variant ? ui.variant.dealDaily(date) : dealDaily(ui, id, date, lang));
  if (!session.ok) return session;
  if (date > today) return refuse('not-yet', msg('The puzzle for {date} opens on that day.', { date }));
  const key = dailyKey(session.value);
  const store = openGameStore(ui, `daily.${key}`);
  if (!store.get()) store.set({ ...standaloneGame(ui, session.value), draft: { clueShown: false } });
  if (!asked) {
    store.subscribe(
      () => location.hash.startsWith(hashFor(`${id}?daily`)) && history.replaceState({ daily: key }, ''),
    );
  }
  return ok({ store, standalone: 'daily' });
}
