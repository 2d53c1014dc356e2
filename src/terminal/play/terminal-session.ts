import type { Outcome } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import type { Card } from '../../games/bingo/card.ts';
import { MAX_QUICK_PLAYERS } from '../../games/bingo/puzzle.ts';
import { describeWinners } from '../../games/bingo/wording.ts';
import type { GameId } from '../../games/catalogue.ts';
import { GAMES, type HandOf, type SessionOf, type ViewOf } from '../../games/games.ts';
import { type GameResult, resultOf } from '../../play/statistics/results.ts';
import { type TeamStanding, teamStanding } from '../../play/teams.ts';
import type { Scene } from '../screens/screen.ts';
import type { SavedGame, SavedGames } from '../store/saved-games.ts';
import type { Statistics } from '../store/statistics.ts';
import { type Course, isUsedUp } from './course.ts';
import type { Settings } from './settings.ts';

/** Where a sitting is kept. A bot's games are kept nowhere. */
export interface Keeping {
  readonly games: SavedGames;
  readonly statistics: Statistics;
}

/** One game after another at this terminal, each saved as it goes. */
export class TerminalSession implements SavedGame {
  readonly game: GameId;
  settings: Settings;
  session: Session;
  course: Course;
  readonly keeping: Keeping | undefined;
  /** The options that deal the next game, once the list has been read. */
  options: Record<string, unknown> | undefined;
  /** Set for `--json`, where nothing happens but in answer to a line. */
  forProgram = false;
  clueAsked = false;
  /** The seconds between bingo calls, and whether they are being counted. */
  timer = { seconds: 5, running: false };
  #cards: readonly Card[] | undefined;
  #result: GameResult | undefined;

  constructor(game: GameId, { session, settings, course }: SavedGame, keeping?: Keeping) {
    this.game = game;
    this.session = session;
    this.settings = settings;
    this.course = course;
    this.keeping = keeping;
  }

  get over(): boolean {
    return this.session.status !== 'playing';
  }

  /** The session with its own types, if it is of that game. */
  as<Id extends GameId>(game: Id): SessionOf<Id> | undefined {
    return this.game === game ? (this.session as SessionOf<Id>) : undefined;
  }

  /** Whether this is bingo for a hall, where cards are claimed. */
  get isHall(): boolean {
    return (this.as('bingo')?.view.claims ?? 'auto') !== 'auto';
  }

  /** The bingo cards in play, where they are known and few enough to follow. */
  get cards(): readonly Card[] {
    const bingo = this.as('bingo');
    const players = bingo?.view.players ?? 0;
    const length = players <= MAX_QUICK_PLAYERS ? players : 0;
    this.#cards ??= Array.from({ length }, (_, index) => bingo?.hand(index + 1) ?? []).flat();
    return this.#cards;
  }

  /** Whether the puzzle has a clue that the settings keep back for now. */
  get clueHidden(): boolean {
    const { view } = this.session;
    const { showClue = 'always' } = this.settings;
    return 'clue' in view && view.clue !== null && showClue !== 'always' && !this.clueAsked;
  }

  get scene(): Scene<ViewOf<GameId>, HandOf<GameId>> {
    const { view, status, answer } = this.session;
    return {
      view: (this.clueHidden ? { ...view, clue: null } : view) as ViewOf<GameId>,
      status,
      answer,
      gentle: this.settings.gentle,
      ...(this.isHall ? { watched: this.cards } : { hands: this.cards }),
    };
  }

  /** The teams' points over the whole sitting. */
  get teams(): TeamStanding | undefined {
    const standing = this.#standing();
    // A finished word's points are in the course already.
    return standing && this.over ? { ...standing, points: this.course.points } : standing;
  }

  /** The finished game as statistics keep it. */
  get result(): GameResult | undefined {
    this.#result ??= resultOf<object, unknown>(GAMES[this.game], this.session, Date.now());
    return this.#result;
  }

  /** Adds the solver's score to the finished game's statistics. */
  setPar(par: number): void {
    if (!this.result) return;
    this.#result = { ...this.result, par };
    this.keeping?.statistics.add(this.#result);
  }

  play(move: string): Outcome {
    const outcome = this.session.play(move);
    if (!outcome.ok) return outcome;
    if (this.result) this.#finish(this.result);
    this.save();
    return outcome;
  }

  begin(session: Session, course = this.course): void {
    this.session = session;
    this.course = course;
    this.clueAsked = false;
    this.#cards = undefined;
    this.#result = undefined;
    // With no move made yet, there may still be a place in a list, or an evening's winners, to keep.
    if (course.played.length > 0 || course.again || this.isHall) this.save();
  }

  /** Whether more words are to come in the player's own list, or in a match between teams. */
  get isMidList(): boolean {
    const { course, settings } = this;
    const matters = settings.rules.words !== undefined || settings.teams !== undefined;
    return matters && course.size !== undefined && !isUsedUp(course);
  }

  /** A finished game stays for its place in a list, and a daily puzzle so that it is not played twice. */
  save(): void {
    if (this.over && !this.isMidList && !this.session.meta.daily) this.keeping?.games.forget();
    else this.keeping?.games.save(this);
  }

  #standing(): TeamStanding | undefined {
    const hangman = this.as('hangman');
    const { teams } = this.settings;
    return hangman && teams
      ? teamStanding(hangman.view, teams, hangman.meta.round ?? 0, this.course.points)
      : undefined;
  }

  #finish(result: GameResult): void {
    const { session, course } = this;
    const { answer: word = '', meta } = session;
    const round = meta.round ?? 0;
    const prizes = this.as('bingo')?.view.prizes.filter(({ closed }) => closed);
    this.course = {
      ...course,
      played: course.size ? [...course.played, { round, word, won: result.status === 'won' }] : [],
      points: [...(this.#standing()?.points ?? [])],
      winners: prizes
        ? [...course.winners, prizes.map(describeWinners).join(' ') || 'No prize was won.']
        : [],
    };
    this.timer = { ...this.timer, running: false };
    this.keeping?.statistics.add(result);
  }
}
