import { freshSeed } from '../../core/random.ts';
import { loadSession } from '../../core/record.ts';
import { ok, type Result } from '../../core/result.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import type { OptionsOf, SessionOf } from '../../games/games.ts';
import type { RunStep } from '../../play/list-run/deal.ts';
import { runFrom } from '../../play/list-run/list-run.ts';
import { DEFAULT_PACK } from '../../words/packs.ts';
import type { GameSettings, GameUi } from '../boards/game-ui.ts';
import { isOwnList } from '../lists/word-source.ts';
import { clearNotices, notify } from '../ui/notices.tsx';
import { type DealAction, handleDeal } from './deal-request.ts';
import type { GameStore } from './saved-game.ts';
import { type SoloGame, teamScores } from './solo-game.ts';

export interface NewGame<Id extends GameId> {
  readonly game: SoloGame<Id>;
  /** Says which words of the list are left out. */
  readonly notice?: string | undefined;
}

export function defaultSettings<Id extends GameId>({ id, variant }: GameUi<Id>): GameSettings<Id> {
  const options = variant?.options ?? ({} as OptionsOf<Id>);
  return CATALOGUE[id].needsWords ? { options, words: { pack: DEFAULT_PACK } } : { options };
}

async function request<Id extends GameId>(ui: GameUi<Id>, settings: GameSettings<Id>, action: DealAction) {
  // Bingo takes at most 5,000 words, and its board adds options of its own, so it is dealt on the page.
  const mayBeLong = ui.variant || (isOwnList(settings.words) && ui.filterPlayable);
  const handle = mayBeLong ? (await import('./deal-in-worker.ts')).dealInWorker : handleDeal;
  return handle(ui, settings, action);
}

/** Deals the first puzzle of a new run. It changes nothing until it is given to `startGame`. */
export async function dealGame<Id extends GameId>(
  ui: GameUi<Id>,
  settings: GameSettings<Id>,
  how: Omit<Extract<DealAction, { type: 'start' }>, 'type'> = {},
): Promise<Result<NewGame<Id>>> {
  const reply = await request(ui, settings, { type: 'start', ...how });
  if (!reply.ok) return reply;
  const { options, run, record, unusable } = reply.value;
  const session = loadSession(ui.game, record);
  if (!session.ok) return session;
  const game = { id: ui.id, settings: { ...settings, options }, run, session: session.value };
  if (!unusable?.count || !isOwnList(settings.words)) return ok({ game });
  return ok({ game, notice: (await import('./deal-in-worker.ts')).describeLeftOut(unusable) });
}

export function startGame<Id extends GameId>(store: GameStore<Id>, { game, notice }: NewGame<Id>): void {
  clearNotices();
  store.set(game);
  if (notice) notify(notice);
}

/** Takes a step of the saved run, with the list as it is now. False if the step has no word to deal. */
export async function playNext<Id extends GameId>(
  ui: GameUi<Id>,
  store: GameStore<Id>,
  game: SoloGame<Id>,
  step: RunStep,
): Promise<Result<boolean>> {
  const { id, settings } = game;
  const outcome = { status: game.session.status, points: teamScores(game)?.points };
  const reply = await request(ui, settings, { type: 'step', run: game.run, step, outcome });
  if (!reply.ok) return reply;
  // A second press, or another tab, has dealt in the meantime.
  if (store.get()?.session !== game.session) return ok(true);
  const { run, record } = reply.value;
  if (!record) {
    store.update(game.session, { run });
    return ok(false);
  }
  const session = loadSession(ui.game, record);
  if (!session.ok) return session;
  startGame(store, { game: { id, settings, run, session: session.value } });
  return ok(true);
}

/** Brings the count of words up to date, in case the user's list has been edited. */
export async function followEdits<Id extends GameId>(
  ui: GameUi<Id>,
  store: GameStore<Id>,
  { settings, run, session }: SoloGame<Id>,
): Promise<void> {
  if (!run.current || !isOwnList(settings.words)) return;
  const reply = await request(ui, settings, { type: 'follow', run });
  // An unchanged run is not written, so that two tabs do not keep answering each other.
  if (reply.ok && (run.positions || reply.value.run.remaining !== run.remaining))
    store.update(session, { run: reply.value.run });
}

/** A challenge or a daily puzzle, which belongs to no list. */
export function standaloneGame<Id extends GameId>(ui: GameUi<Id>, session: SessionOf<Id>): SoloGame<Id> {
  return { id: ui.id, settings: defaultSettings(ui), run: runFrom(session, freshSeed()), session };
}
