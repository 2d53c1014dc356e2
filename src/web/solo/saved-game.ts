import * as v from 'valibot';
import { loadSession } from '../../core/record.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import type { SessionOf } from '../../games/games.ts';
import type { GameSettings, GameUi } from '../boards/game-ui.ts';
import { wordSourceSchema } from '../lists/word-source.ts';
import { removeText } from '../storage/browser-store.ts';
import { stored } from '../storage/stored.ts';
import type { ReadableStore } from '../ui/subscriptions.ts';
import { countGame, countWithPar } from './counting.ts';

const SAVED_GAME = 'game.';
const FINISHED_VISITS_KEPT = 30;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const runSchema = v.object({
  /** How many words there are to deal, or 0 where the game deals none. */
  size: count,
  /** The word in play, as its list spells it. */
  word: v.optional(v.string()),
  /** Those lost in earlier rounds. */
  missed: v.array(v.string()),
  /** Set while only some of the list is dealt. */
  only: v.optional(v.array(v.string())),
  /** What each team scored in earlier rounds. */
  points: v.array(count),
});
const savedSchema = v.object({
  setup: v.object({
    options: v.record(v.string(), v.unknown()),
    words: v.optional(wordSourceSchema),
    teams: v.optional(count),
  }),
  run: runSchema,
  record: v.unknown(),
});

/** One pass through a list of words. */
export type Run = v.InferOutput<typeof runSchema>;
type Saved = v.InferOutput<typeof savedSchema>;

export interface SoloGame<Id extends GameId> {
  readonly setup: GameSettings<Id>;
  readonly run: Run;
  readonly session: SessionOf<Id>;
}

/** Where one game is kept. It is saved after every move, and follows moves made in other tabs. */
export interface Slot<Id extends GameId> extends ReadableStore<SoloGame<Id> | undefined> {
  set(game: SoloGame<Id>): void;
}

/** A `visit` is a daily puzzle, a challenge or a seed, each kept apart from the player's own game. */
export function openSlot<Id extends GameId>(kit: GameUi<Id>, visit?: string): Slot<Id> {
  const name = `${SAVED_GAME}${kit.id}${visit ? `.${visit}` : ''}`;
  const games = new WeakMap<Saved, SoloGame<Id>>();
  const store = stored<Saved | undefined>({
    name,
    title: `Your saved game of ${CATALOGUE[kit.id].title()}`,
    format: 1,
    schema: savedSchema,
    fallback: undefined,
    check(saved) {
      const session = loadSession(kit.game, saved?.record);
      // The options are checked by the game each time that it deals from them.
      if (saved && session.ok) games.set(saved, follow({ ...saved, session: session.value } as SoloGame<Id>));
      return session;
    },
  });

  function save(game: SoloGame<Id>): void {
    const { setup, run, session } = game;
    const saved = {
      setup: { ...setup, options: { ...setup.options } },
      run,
      record: session.record(),
    } as Saved;
    games.set(saved, game);
    store.set(saved);
    if (visit) noteVisit(name, session.status !== 'playing');
  }

  function follow(game: SoloGame<Id>): SoloGame<Id> {
    game.session.subscribe(() => {
      // A page that slept, or was waiting for an answer, may hold a game that another tab has moved on from.
      if ((get() ?? game) !== game) return store.refresh();
      save(game);
      if (game.session.status !== 'playing') countWithPar(kit, game).catch(console.error);
    });
    return game;
  }

  function get(): SoloGame<Id> | undefined {
    const saved = store.get();
    return saved && games.get(saved);
  }

  // The page that it ended on may have closed before counting it. No game counts twice.
  const left = get();
  if (left && left.session.status !== 'playing') countGame(kit, left).catch(console.error);

  return {
    get,
    set: (game) => save(follow(game)),
    subscribe: store.subscribe,
  };
}

const finishedVisits = stored({
  name: 'finished-visits',
  title: 'The list of finished challenges',
  format: 1,
  schema: v.array(v.pipe(v.string(), v.startsWith(SAVED_GAME))),
  fallback: [],
});

/** Old boards would fill the store in time. Unfinished ones stay, and statistics keep every result. */
function noteVisit(name: string, isFinished: boolean): void {
  if (!isFinished && !finishedVisits.get().includes(name)) return;
  finishedVisits.update((names) => {
    const all = [...names.filter((other) => other !== name), ...(isFinished ? [name] : [])];
    all.slice(0, -FINISHED_VISITS_KEPT).forEach(removeText);
    return all.slice(-FINISHED_VISITS_KEPT);
  });
}
