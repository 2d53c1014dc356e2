import { ok, type Result } from '../../core/result.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { type Address, hashFor, isFirstPage } from '../address.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { isOwnList, sourceInQuery, type WordSource } from '../lists/word-source.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { deal, dealNext, defaultSetup, isLastWord } from './dealing.ts';
import { openSlot, type Slot, type SoloGame } from './saved-game.ts';

export interface Opened<Id extends GameId> {
  readonly slot: Slot<Id>;
  /** Set where the puzzle is one of a kind, so that no next round follows it. */
  readonly single?: 'Daily puzzle' | 'Challenge';
  /** Set where the address names a seed, which new settings then deal from too. */
  readonly seed?: string;
}

/** Resumes the game that an address names, or deals it. */
export async function openGame<Id extends GameId>(
  kit: GameUi<Id>,
  address: Address,
): Promise<Result<Opened<Id>>> {
  const { query } = address;
  const [code, seed, list] = [query.get('code'), query.get('seed'), sourceInQuery(query)];
  if (code !== null) return (await import('./singles.ts')).openChallenge(kit, code);
  if (query.has('daily')) return (await import('./singles.ts')).openDaily(kit, query.get('daily'));
  if (seed !== null) {
    const slot = openSlot(kit, `seed.${seed}${list ? `.${Object.values(list)}` : ''}`);
    const setup = { ...defaultSetup(kit.id), ...(list && { words: list }) };
    const filled = slot.get() ? undefined : fill(slot, await deal(kit, setup, { seed }));
    return filled?.ok === false ? filled : ok({ slot, seed });
  }
  const slot = openSlot(kit);
  if (list) return openList(kit, slot, list);
  const saved = slot.get();
  if (!saved) return fill(slot, await deal(kit, defaultSetup(kit.id)));
  // A reload keeps a result on screen, but whoever comes from another page has come to play.
  if (saved.session.status !== 'playing' && !isFirstPage(address) && !isLastWord(saved)) {
    fill(slot, await dealNext(kit, saved));
  }
  return ok({ slot });
}

async function openList<Id extends GameId>(kit: GameUi<Id>, slot: Slot<Id>, list: WordSource) {
  const saved = slot.get();
  const words = saved?.setup.words;
  const isUnderWay = JSON.stringify(words) === JSON.stringify(list) && saved?.session.status === 'playing';
  if (!isUnderWay) {
    // A number game's options would not suit words.
    const dealt = await deal(kit, { ...(words ? saved.setup : defaultSetup(kit.id)), words: list });
    if (!dealt.ok) return dealt;
    if (await mayAbandon(kit.id, saved)) slot.set(dealt.value);
  }
  history.replaceState(null, '', hashFor(kit.id));
  return ok({ slot });
}

function fill<Id extends GameId>(slot: Slot<Id>, dealt: Result<SoloGame<Id>>): Result<Opened<Id>> {
  if (!dealt.ok) return dealt;
  slot.set(dealt.value);
  return ok({ slot });
}

export async function mayAbandon<Id extends GameId>(
  id: Id,
  game: SoloGame<Id> | undefined,
): Promise<boolean> {
  const isMidRun = game && isOwnList(game.setup.words) && !isLastWord(game) && game.session.meta.round;
  const isMidGame = game?.session.status === 'playing' && game.session.moves.length > 0;
  if (!isMidGame && !isMidRun) return true;
  return askToConfirm({
    title: 'Start a new game?',
    detail: `Your game of ${CATALOGUE[id].title()} is not finished. A new one takes its place.`,
    yes: 'Start a new game',
    no: 'Keep playing',
  });
}
