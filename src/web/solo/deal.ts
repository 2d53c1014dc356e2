import { freshSeed } from '../../core/random.ts';
import { loadSession } from '../../core/record.ts';
import { ok, type Result } from '../../core/result.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import type { OptionsOf, SessionOf } from '../../games/games.ts';
import { runFrom } from '../../play/list-run/list-run.ts';
import { localPack } from '../../words/default-pack.ts';
import type { GameSettings, GameUi } from '../boards/game-ui.ts';
import { isOwnList } from '../lists/word-source.ts';
import { clearNotices, notify } from '../ui/notices.tsx';
import { type DealAction, handleDeal } from './deal-request.ts';
import { withLocale } from './local-settings.ts';
import type { GameStore } from './saved-game.ts';
import type { SoloGame } from './solo-game.ts';

export interface NewGame<Id extends GameId> {
  readonly game: SoloGame<Id>;
  /** Says which words of the list are left out. */
  readonly notice?: string | undefined;
}

export function defaultSettings<Id extends GameId>(
  { id, variant }: GameUi<Id>,
  pack = localPack(),
): GameSettings<Id> {
  const options = variant?.options ?? ({} as OptionsOf<Id>);
  return CATALOGUE[id].needsWords ? { options, words: { pack } } : { options };
}

const loadWorker = () => import('./deal-in-worker.ts');

export async function requestDeal<Id extends GameId>(
  ui: GameUi<Id>,
  settings: GameSettings<Id>,
  action: DealAction,
) {
  // Bingo takes at most 5,000 words, and its board adds options of its own, so it is dealt on the page.
  const mayBeLong = ui.variant || (isOwnList(settings.words) && ui.filterPlayable);
  const handle = mayBeLong ? (await loadWorker()).dealInWorker : handleDeal;
  return handle(ui, settings, action);
}

/** Deals the first puzzle of a new run. It changes nothing until it is given to `startGame`. */
export async function dealGame<Id extends GameId>(
  ui: GameUi<Id>,
  settings: GameSettings<Id>,
  how: Omit<Extract<DealAction, { type: 'start' }>, 'type'> = {},
): Promise<Result<NewGame<Id>>> {
  const reply = await requestDeal(ui, settings, { type: 'start', ...how });
  if (!reply.ok) return reply;
  const { options, run, record, unusable } = reply.value;
  const session = loadSession(ui.game, record);
  if (!session.ok) return session;
  const game = { id: ui.id, settings: withLocale({ ...settings, options }), run, session: session.value };
  if (!unusable?.count || !isOwnList(settings.words)) return ok({ game });
  return ok({ game, notice: (await loadWorker()).describeLeftOut(unusable) });
}

export function startGame<Id extends GameId>(store: GameStore<Id>, { game, notice }: NewGame<Id>): void {
  clearNotices();
  store.set(game);
  if (notice) notify(notice);
}

/** A challenge or a daily puzzle, which belongs to no list. */
export function standaloneGame<Id extends GameId>(ui: GameUi<Id>, session: SessionOf<Id>): SoloGame<Id> {
  return {
    id: ui.id,
    settings: withLocale(defaultSettings(ui)),
    run: runFrom(session, freshSeed()),
    session,
  };
}
