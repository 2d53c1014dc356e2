import * as v from 'valibot';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import type { SessionOf } from '../../games/games.ts';
import { msg } from '../../i18n/messages.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { removeText } from '../storage/browser-store.ts';
import { stored } from '../storage/stored.ts';
import type { ReadableStore } from '../ui/subscriptions.ts';
import { readSave, SAVE_FORMAT, type Save, saveSchema, writeSave } from './save-format.ts';
import type { SoloGame } from './solo-game.ts';

const NAME_PREFIX = 'game.';
const MAX_FINISHED_LINKS = 30;

/** One saved game. It is saved after every move, and follows moves made in other tabs. */
export interface GameStore<Id extends GameId> extends ReadableStore<SoloGame<Id> | undefined> {
  /** Replaces the game with one that has a new session. */
  set(game: SoloGame<Id>): void;
  /** Changes the game of `session`. It does nothing if another game has taken its place. */
  update(session: SessionOf<Id>, change: Partial<Pick<SoloGame<Id>, 'run' | 'draft'>>): void;
}

/** `link` names a daily puzzle, a challenge or a seed, each saved apart from the player's own game. */
export function openGameStore<Id extends GameId>(ui: GameUi<Id>, link?: string): GameStore<Id> {
  const name = NAME_PREFIX + [ui.id, ui.variant?.id, link].filter(Boolean).join('.');
  const games = new WeakMap<Save, SoloGame<Id>>();
  const store = stored<Save | undefined>({
    name,
    title: msg('Saved game of {game}', { game: CATALOGUE[ui.id].title() }),
    format: SAVE_FORMAT,
    schema: saveSchema,
    fallback: undefined,
    check(save) {
      const game = save && readSave(ui, save);
      if (save && game?.ok) games.set(save, saveOnChange(game.value));
      return game ?? { ok: true };
    },
  });

  function get(): SoloGame<Id> | undefined {
    const save = store.get();
    return save && games.get(save);
  }

  function write(game: SoloGame<Id>): void {
    const save = writeSave(game);
    games.set(save, game);
    store.set(save);
    if (link) limitFinishedLinks(name, game.session.status !== 'playing');
  }

  function saveOnChange(game: SoloGame<Id>): SoloGame<Id> {
    game.session.subscribe(() => {
      const latest = get() ?? game;
      // A page that slept, or was waiting for an answer, may hold a game that another tab has replaced.
      if (latest.session !== game.session) return store.refresh();
      write(latest);
      countIfFinished(latest);
    });
    return game;
  }

  // Statistics load only once a game has ended.
  function countIfFinished({ session }: SoloGame<Id>): void {
    if (session.status === 'playing') return;
    const endedAt = new Date();
    import('./count-result.ts')
      .then(({ countResult }) => countResult(ui, session, endedAt))
      .catch(console.error);
  }

  // The page that it ended on may have closed before counting it. No game counts twice.
  const left = get();
  if (left) countIfFinished(left);

  return {
    get,
    set: (game) => write(saveOnChange(game)),
    update(session, change) {
      const latest = get();
      if (latest?.session === session) write({ ...latest, ...change });
    },
    subscribe: store.subscribe,
  };
}

const finishedLinks = stored({
  name: 'finished-visits',
  title: msg('Finished challenges'),
  format: 1,
  schema: v.array(
    v.pipe(
      v.string(),
      v.check((name) => name.startsWith(NAME_PREFIX)),
    ),
  ),
  fallback: [],
});

/** Old boards would fill the store in time. Unfinished ones stay, and statistics hold every result. */
function limitFinishedLinks(name: string, isFinished: boolean): void {
  if (!isFinished && !finishedLinks.get().includes(name)) return;
  finishedLinks.update((names) => {
    const all = [...names.filter((other) => other !== name), ...(isFinished ? [name] : [])];
    all.slice(0, -MAX_FINISHED_LINKS).forEach(removeText);
    return all.slice(-MAX_FINISHED_LINKS);
  });
}
