import type { Outcome } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import { GAMES, type HandOf, type SessionOf, type ViewOf } from '../../games/games.ts';
import { type ListRun, progressOf, type RunProgress } from '../../play/list-run/list-run.ts';
import { type GameResult, resultToCount } from '../../play/statistics/results.ts';
import { standingInRun, type TeamStanding } from '../../play/teams.ts';
import type { Pencil, Scene } from '../screens/screen.ts';
import type { SavedGame } from '../store/save-format.ts';
import type { SavedGames } from '../store/saved-games.ts';
import type { Statistics } from '../store/statistics.ts';
import type { GameDriver } from './game-driver.ts';
import { OptionLoader } from './option-loader.ts';
import type { Settings } from './settings.ts';

export interface Stores {
  readonly games: SavedGames;
  readonly statistics: Statistics;
}

/** One game after another at this terminal, saved after each move. A bot's games have no stores. */
export class TerminalSession implements SavedGame {
  readonly game: GameId;
  readonly settings: Settings;
  readonly driver: GameDriver | undefined;
  readonly stores: Stores | undefined;
  readonly options: OptionLoader;
  session: Session;
  run: ListRun;
  clueShown: boolean;
  pencil: Pencil;
  listVersion: string | undefined;
  /** Set for `--json`, where nothing happens except in answer to a line. */
  forProgram = false;
  #result: GameResult | undefined;

  constructor(game: GameId, saved: SavedGame, stores?: Stores, options?: OptionLoader) {
    this.game = game;
    this.settings = saved.settings;
    this.driver = saved.driver;
    this.stores = stores;
    this.options = options ?? new OptionLoader(game, saved.settings.rules);
    this.session = saved.session;
    this.run = saved.run;
    this.clueShown = saved.clueShown ?? false;
    this.pencil = saved.pencil ?? {};
    this.listVersion = saved.listVersion;
  }

  get over(): boolean {
    return this.session.status !== 'playing';
  }

  /** The session with its own types, if it is of that game. */
  as<Id extends GameId>(game: Id): SessionOf<Id> | undefined {
    return this.game === game ? (this.session as SessionOf<Id>) : undefined;
  }

  /** Whether the puzzle has a clue that the settings hide for now. */
  get clueHidden(): boolean {
    const { view } = this.session;
    const { showClue = 'always' } = this.settings;
    return 'clue' in view && view.clue !== null && showClue !== 'always' && !this.clueShown;
  }

  get scene(): Scene<ViewOf<GameId>, HandOf<GameId>> {
    const { view, status, answer } = this.session;
    return {
      view: (this.clueHidden ? { ...view, clue: null } : view) as ViewOf<GameId>,
      status,
      answer,
      gentle: this.settings.gentle,
      pencil: this.pencil,
      ...this.driver?.scene(this.session),
    };
  }

  get progress(): RunProgress | undefined {
    return progressOf(this.run, this.session.status);
  }

  get teams(): TeamStanding | undefined {
    return standingInRun(this.game, this.session.view as ViewOf<GameId>, this.settings.teams, this.run);
  }

  /** The finished game as statistics store it. */
  get result(): GameResult | undefined {
    this.#result ??= resultToCount<object, unknown>(GAMES[this.game], this.session, new Date());
    return this.#result;
  }

  /** Whether more words are to come in the player's own list, or in a match between teams. */
  get isMidList(): boolean {
    const { progress, settings } = this;
    const isWorthSaving = settings.rules.words !== undefined || settings.teams !== undefined;
    return isWorthSaving && progress?.isFinished === false;
  }

  /** Adds the solver's score to the finished game's statistics. */
  setPar(par: number): void {
    if (!this.result) return;
    this.#result = { ...this.result, par };
    this.stores?.statistics.add(this.#result);
  }

  play(move: string): Outcome {
    const outcome = this.session.play(move);
    if (!outcome.ok) return outcome;
    if (this.result) {
      this.driver?.finish(this.session);
      this.stores?.statistics.add(this.result);
    }
    this.save();
    return outcome;
  }

  begin(session: Session, run = this.run): void {
    this.session = session;
    this.run = run;
    this.clueShown = false;
    this.pencil = {};
    this.#result = undefined;
    // Before the first move there may already be a place in a list, or scores, to save.
    const hasProgress = run.attempts.length > 0 || run.points.length > 0;
    if (hasProgress || this.driver?.savesBeforeFirstMove(session)) this.save();
  }

  /** A finished game stays for its place in a list, and a daily puzzle so that it is not played twice. */
  save(): void {
    if (this.over && !this.isMidList && !this.session.meta.daily) this.stores?.games.remove();
    else this.stores?.games.save(this);
  }
}
