import { loadSession } from '../../core/record.ts';
import { ok, type Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { RunStep } from '../../play/list-run/deal.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { requestDeal, startGame } from './deal.ts';
import type { GameStore } from './saved-game.ts';
import { type SoloGame, teamScores } from './solo-game.ts';

/** Takes a step of the saved run, with the list as it is now. False if the step has no word to deal. */
export async function playNext<Id extends GameId>(
  ui: GameUi<Id>,
  store: GameStore<Id>,
  game: SoloGame<Id>,
  step: RunStep,
): Promise<Result<boolean>> {
  const { id, settings } = game;
  const outcome = { status: game.session.status, points: teamScores(game)?.points };
  const reply = await requestDeal(ui, settings, { type: 'step', run: game.run, step, outcome });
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
  if (!run.current) return;
  const reply = await requestDeal(ui, settings, { type: 'follow', run });
  // An unchanged run is not written, so that two tabs do not keep answering each other.
  if (reply.ok && (run.positions || reply.value.run.remaining !== run.remaining))
    store.update(session, { run: reply.value.run });
}
