import { ok, type Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import { DEFAULT_PACK } from '../../words/default-pack.ts';
import { type Address, isFirstPage } from '../address.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { sourceInQuery } from '../lists/word-source.ts';
import { dealGame, defaultSettings, type NewGame, startGame } from './deal.ts';
import { onDemand } from './load-on-demand.ts';
import { followLocale } from './local-settings.ts';
import { openGameStore } from './saved-game.ts';
import type { SoloGame } from './solo-game.ts';
import type { OpenedGame, SoloContext } from './solo-props.ts';

/** Resumes the game that an address names, or deals it. */
export async function openGame<Id extends GameId>(
  ui: GameUi<Id>,
  address: Address,
): Promise<Result<OpenedGame<Id>>> {
  const { query } = address;
  const [code, seed, list] = [query.get('code'), query.get('seed'), sourceInQuery(query)];
  if (code !== null) return (await import('./open-challenge.ts')).openChallenge(ui.id, code);
  if (query.has('daily')) return (await import('./open-daily.ts')).openDaily(ui, query);
  if (seed !== null) {
    const store = openGameStore(ui, `seed.${seed}${list ? `.${Object.values(list)}` : ''}`);
    // A seed with no pack gives everyone the same words, whatever their language.
    const defaults = defaultSettings(ui, DEFAULT_PACK);
    const redeal = () => dealGame(ui, { ...defaults, ...(list && { words: list }) }, { seed });
    return dealIfEmpty({ store, seed, redeal }, redeal);
  }
  const store = openGameStore(ui);
  if (list) {
    const { openList } = await (await onDemand()).loadOpenList();
    return openList(ui, store, list);
  }
  const saved = store.get();
  if (saved && wantsNextPuzzle(saved, address)) {
    const game = { ...saved, settings: followLocale(saved.settings) };
    const { playNext } = await (await onDemand()).loadNextGame();
    await playNext(ui, store, game, 'next');
  }
  return dealIfEmpty({ store }, () => dealGame(ui, defaultSettings(ui)));
}

function wantsNextPuzzle<Id extends GameId>({ session, settings, draft }: SoloGame<Id>, address: Address) {
  // A reload keeps a result on screen, but whoever comes from another page has come to play.
  if (session.status !== 'playing') return !isFirstPage(address);
  // A word in the previous language is replaced only if nothing has been done with it.
  return session.moves.length === 0 && !draft && followLocale(settings) !== settings;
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
