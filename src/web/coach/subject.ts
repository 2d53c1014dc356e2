import type { CoachedId } from '../../coach/solvers.ts';
import type { Session } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import { loadWords } from '../lists/word-source.ts';
import type { SoloGame } from '../solo/saved-game.ts';

const lists = new WeakMap<Session, string[]>();

/** The game, and the words that its puzzle was dealt from. A challenge or a daily puzzle has none. */
export async function subjectOf<Id extends GameId>({ setup, run, session }: SoloGame<Id>) {
  if (setup.words && run.size > 0 && !lists.has(session)) {
    // The list may have been deleted since. A hint then says which words it turned to.
    const list = await loadWords(setup.words);
    if (list.ok) lists.set(session, run.only ?? list.value.words.map(({ word }) => word));
  }
  return { game: session.record().game as CoachedId, words: lists.get(session) };
}
