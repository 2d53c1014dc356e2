import { ok, type Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import { type Address, isFirstPage } from '../address.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { sourceInQuery } from '../lists/word-source.ts';
import { dealGame, defaultSettings, type NewGame, startGame } from './deal.ts';
import { openGameStore } from './saved-game.ts';
import type { OpenedGame, SoloContext } from './solo-props.ts';

/** Resumes the game that an address names, or deals it. */
export async function openGame<Id extends GameId>(
  ui: GameUi<Id>,
  address: Address,
): Promise<Result<OpenedGame<Id>>> {
  const { query } = address;
  const [code, seed, list] = [query.get('code'), query.get('seed'), sourceInQuery(query)];
  if (code !== null) return (await import('./open-challenge.ts')).openChallenge(ui.id, code);
  if (query.has('daily')) return (await import('./open-daily.ts')).openDaily(ui, query.get('daily'));
  const defaults = defaultSettings(ui);
  if (seed !== null) {
    const store = openGameStore(ui, `seed.${seed}${list ? `.${Object.values(list)}` : ''}`);
    const redeal = () => dealGame(ui, { ...defaults, ...(list && { words: list }) }, { seed });
    return dealIfEmpty({ store, seed, redeal }, redeal);
  }
  const store = openGameStore(ui);
  if (list) return (await import('./open-list.ts')).openList(ui, store, list);
  const saved = store.get();
  // A reload keeps a result on screen, but whoever comes from another page has come to play.
  if (saved && saved.session.status !== 'playing' && !isFirstPage(address)) {
    await (await import('./next-game.ts')).playNext(ui, store, saved, 'next');
  }
  return dealIfEmpty({ store }, () => dealGame(ui, defaults));
}

async function dealIfEmpty<Id extends GameId>(
  opened: SoloContext<Id>,
  deal: () => Promise<Result<NewGame<Id>>>,
): Promise<Result<SoloContext<Id>>> {
  const dealt = opened.store.get() ? undefined : await deal();
  if (dealt?.ok === false) return dealt;
  if (dealt) startGame(opened.store, dealt.value);
  return ok(opened);
}
