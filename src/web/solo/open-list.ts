import { ok, type Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { GameUi } from '../boards/game-ui.ts';
import type { WordSource } from '../lists/word-source.ts';
import { preferences } from '../preferences.ts';
import { confirmNewGame } from './confirm-new-game.ts';
import { dealGame, defaultSettings, startGame } from './deal.ts';
import { ownGameHash } from './game-hash.ts';
import { playNext } from './next-game.ts';
import type { GameStore } from './saved-game.ts';
import { runProgress, type SoloGame } from './solo-game.ts';
import type { SoloContext } from './solo-props.ts';

/** Makes `list` the words of the player's own game. A run that is already on that list goes on. */
export async function openList<Id extends GameId>(
  ui: GameUi<Id>,
  store: GameStore<Id>,
  list: WordSource,
): Promise<Result<SoloContext<Id>>> {
  const { hash } = location;
  const saved = store.get();
  const isSameList = JSON.stringify(saved?.settings.words) === JSON.stringify(list);
  if (!(saved && isSameList && (await resume(ui, store, saved)))) {
    // A number game's options would not suit words.
    const settings = saved?.settings.words ? saved.settings : defaultSettings(ui);
    // A small card has large pictures, and fits a phone.
    const small = ui.id === 'bingo' && preferences.get().earlyReader ? { size: 3 } : {};
    const options = { ...small, ...settings.options };
    const dealt = await dealGame(ui, { ...settings, options, words: list }, { fitOptions: true });
    if (!dealt.ok) return dealt;
    // A long list takes a while, and the user may have left the page.
    if (location.hash === hash && (await confirmNewGame(store.get()))) startGame(store, dealt.value);
  }
  if (location.hash === hash) history.replaceState(null, '', ownGameHash(ui));
  return ok({ store });
}

/** False where the run has nothing left to play, not even a missed word. */
async function resume<Id extends GameId>(ui: GameUi<Id>, store: GameStore<Id>, saved: SoloGame<Id>) {
  if (saved.session.status === 'playing') return true;
  const next = await playNext(ui, store, saved, 'next');
  return next.ok && (next.value || !!runProgress(saved)?.missed.length);
}
