import type { CoachedId } from '../../../coach/solvers.ts';
import { wordsOf } from '../../../coach/variants/load.ts';
import type { Session } from '../../../core/session.ts';
import type { GameId } from '../../../games/catalogue.ts';
import { dailyListOf } from '../../../play/daily/word-list.ts';
import { isOwnList } from '../../lists/word-source.ts';
import { listWords } from '../list-words.ts';
import type { SoloGame } from '../solo-game.ts';

const lists = new WeakMap<Session, string[]>();

/** The game, and the words that its puzzle was dealt from. A challenge has none. */
export async function subjectOf<Id extends GameId>({ id, settings: { words }, run, session }: SoloGame<Id>) {
  if (words && run.current && !lists.has(session)) {
    const read = isOwnList(words) ? (await import('../deal-in-worker.ts')).listWordsInWorker : listWords;
    const list = await read(words);
    // The list may have been deleted since. A hint then says which words it used instead.
    if (list.ok) lists.set(session, list.value);
  }
  const inPlay = wordsOf(session.record().puzzle) ?? lists.get(session) ?? (await dailyListOf(session));
  return { game: id as CoachedId, words: inPlay };
}
