import { loadSession } from '../../core/record.ts';
import { type Outcome, ok, type Result, refuse } from '../../core/result.ts';
import { dealSession, GAME_OVER } from '../../core/session.ts';
import { typedCardNumber } from '../../games/bingo/find-card.ts';
import type { Ball } from '../../games/bingo/format.ts';
import { type BingoOptions, type BingoPuzzle, styleOptionsOf } from '../../games/bingo/puzzle.ts';
import { bingo } from '../../games/bingo/rules.ts';
import type { BingoView, PrizeView } from '../../games/bingo/view.ts';
import type { SessionOf } from '../../games/games.ts';
import { msg } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';
import type { Award } from './awards.ts';
import { type CardLookup, lookUpCard } from './card-lookup.ts';
import { gameOptions, gamesOf, type Programme } from './programme/programme.ts';
import {
  currentGame,
  extendInterval,
  refuseOtherGame,
  rewind,
  stageOf,
  withProgramme,
} from './programme/schedule.ts';
import { gamesSoFar, moveOn, type PlayedGame, type Progress, recordGame, startProgress } from './progress.ts';
import { amendFinishedGame, puzzleOf, replay } from './replay.ts';
import type { SavedEvening } from './saved-evening.ts';
import { switchSeries } from './switch-series.ts';
import type { BingoTable } from './table.ts';

export type { CardLookup };

/** Several games and their winners, on the same cards or by a programme. It has no screen, storage or clock. */
export class Evening implements BingoTable {
  #session: SessionOf<'bingo'>;
  #facts: Omit<SavedEvening, 'record'>;

  private constructor(session: SessionOf<'bingo'>, facts: Omit<SavedEvening, 'record'>) {
    this.#session = session;
    this.#facts = facts;
  }

  /** `areCardsKnown` is false if the series in `options` is only a placeholder for cards of that kind. */
  static begin(options: BingoOptions, areCardsKnown: boolean, programme?: Programme): Result<Evening> {
    const session = dealSession(bingo, options);
    const cards = areCardsKnown ? 'named' : 'unknown';
    return session.ok
      ? ok(new Evening(session.value, { cards, names: [], lastBalls: [], ...startProgress(programme) }))
      : session;
  }

  /** It starts with the welcome, before the programme's first item. */
  static ofProgramme(programme: Programme): Result<Evening> {
    const [first] = gamesOf(programme);
    const options = first && gameOptions(programme, first);
    return Evening.begin({ ...options, players: programme.books }, true, programme);
  }

  static load({ record, ...facts }: SavedEvening): Result<Evening> {
    const session = loadSession(bingo, record);
    return session.ok ? ok(new Evening(session.value, facts)) : session;
  }

  toSaved(): SavedEvening {
    return { ...this.#facts, record: this.#session.record() };
  }

  get session(): SessionOf<'bingo'> {
    return this.#session;
  }

  get view(): BingoView {
    return this.#session.view;
  }

  get status() {
    return this.#session.status;
  }

  get puzzle(): BingoPuzzle {
    return puzzleOf(this.#session);
  }

  /** The number of the game in play, from 1. */
  get game(): number {
    return this.#facts.game;
  }

  get areCardsKnown(): boolean {
    return this.#facts.cards !== 'unknown';
  }

  get progress(): Progress {
    const { game, played, schedule } = this.#facts;
    return { game, played, schedule };
  }

  /** The record of the game in play. There is none between the games of a programme. */
  get current(): PlayedGame | undefined {
    const isInGame = stageOf(this.#facts.schedule) === 'game';
    return isInGame ? recordGame(this.progress, this.view, this.#facts.names) : undefined;
  }

  /** Every prize so far, in order. */
  get awards(): Award[] {
    return gamesSoFar(this.progress, this.current).flatMap(({ awards }) => awards);
  }

  /** Where `goBack` leads. There is no way back once the game in play has a winner. */
  get previous(): { readonly game: number; readonly isInterval: boolean } | undefined {
    const { previous } = this.#facts;
    if (!previous || this.current?.awards.length) return undefined;
    return { game: previous.game, isInterval: previous.current?.kind === 'interval' };
  }

  /** The name noted for the current prize. */
  get winnerName(): string {
    return this.#facts.names[this.view.prize] ?? '';
  }

  nameWinner(name: string): void {
    const names = this.view.prizes.map((_, index) =>
      index === this.view.prize ? name.trim() : (this.#facts.names[index] ?? ''),
    );
    this.#facts = { ...this.#facts, names };
  }

  play(move: string): Outcome {
    if (stageOf(this.#facts.schedule) !== 'game' && !move.startsWith(':players')) return GAME_OVER;
    const before = this.view;
    const outcome =
      this.status === 'playing'
        ? this.#session.play(move)
        : this.#replaceSession(amendFinishedGame(this.#session, move));
    if (!outcome.ok) return outcome;
    const { prizes, called } = this.view;
    const { names, lastBalls } = this.#facts;
    const wasClosed = (index: number) => before.prizes[index]?.closed;
    this.#facts = {
      ...this.#facts,
      names: prizes.map((prize, index) => (keepsWinners(before.prizes[index], prize) && names[index]) || ''),
      lastBalls: prizes.map(({ closed }, index) =>
        closed ? ((wasClosed(index) ? lastBalls[index] : called.at(-1)) ?? null) : null,
      ),
    };
    return outcome;
  }

  /**
   * The first prize that was given without checking a card, and that may depend on call number `call`.
   * The rules cannot judge it again, so the caller must decide.
   */
  uncheckedPrize(call: number): { index: number; isWinningCall: boolean } | undefined {
    const { prizes, called } = this.view;
    const givenOn = (index: number) => called.indexOf(this.#facts.lastBalls[index] as Ball) + 1 || Infinity;
    const index = prizes.findIndex(
      ({ closed, winners }, prize) => closed && winners.length === 0 && call <= givenOn(prize),
    );
    return index < 0 ? undefined : { index, isWinningCall: call === givenOn(index) };
  }

  /** Finds a card by number or ID. If the cards are not known yet, the first ID identifies their series. */
  findCard(typed: string): CardLookup {
    const otherGame = refuseOtherGame(this.#facts.schedule, typed);
    if (otherGame) return otherGame;
    if (this.areCardsKnown || typed.trim() === '')
      return lookUpCard(this.#session, typed, this.#maySwitchSeries());
    if (typedCardNumber(typed) !== undefined) {
      return refuse(
        'no-series',
        msg('Give the whole ID, from the foot of the card. After that, numbers will do.'),
      );
    }
    const used = this.useSeries(typed);
    const card = used.ok ? this.findCard(typed) : used;
    return card.ok ? { ...card, isNewSeries: true } : card;
  }

  /** Plays on with the series that the card with this ID belongs to. */
  useSeries(id: string): Outcome {
    if (!this.#maySwitchSeries())
      return refuse('bad-option', msg('The cards of this evening cannot change now.'));
    const outcome = this.#replaceSession(switchSeries(this.#session, id));
    if (outcome.ok) this.#facts = { ...this.#facts, cards: 'assumed' };
    return outcome;
  }

  /** Takes corrected clues. The words themselves must be those of the cards. */
  updateWords(words: readonly Entry[]): Outcome {
    return this.#replaceSession(replay(this.#session, { puzzle: { ...this.puzzle, words } }));
  }

  /**
   * Starts another game, on the same cards unless `changes` names the next ones in their books.
   * A game with no winner is replaced, and keeps its number.
   */
  nextGame(
    pattern: readonly string[],
    players: number | undefined,
    changes?: Pick<BingoOptions, 'series' | 'skipUnused'>,
  ): Outcome {
    const { series, words, lang, claims } = this.puzzle;
    const style = styleOptionsOf(this.puzzle);
    const session = dealSession(bingo, {
      ...style,
      series,
      words,
      lang,
      claims,
      pattern,
      players,
      ...changes,
    });
    if (!session.ok) return session;
    this.#enter(moveOn(this.progress, this.current, 0), session.value);
    return { ok: true };
  }

  /** Goes to the programme's next game or interval, or to its end. The books in play stay in play. */
  nextItem(now: number): Outcome {
    if (stageOf(this.#facts.schedule) === 'closing') return { ok: true };
    const progress = moveOn(this.progress, this.current, now);
    const game = currentGame(progress.schedule);
    if (!game || !progress.schedule) {
      this.#facts = { ...this.#facts, ...progress, previous: this.#snapshot() };
      return { ok: true };
    }
    const players = this.view.players ?? undefined;
    const session = dealSession(bingo, { ...gameOptions(progress.schedule.programme, game), players });
    if (session.ok) this.#enter(progress, session.value);
    return session.ok ? { ok: true } : session;
  }

  /** Undoes the last `nextGame` or `nextItem`. The calls of the game in play are dropped. */
  goBack(): Outcome {
    const { previous, played, schedule } = this.#facts;
    if (!previous || !this.previous) return GAME_OVER;
    const { record, playedCount, current, intervalEnd, ...facts } = previous;
    const session = loadSession(bingo, record);
    if (!session.ok) return session;
    const { players } = this.view;
    this.#session = session.value;
    this.#facts = {
      ...facts,
      played: played.slice(0, playedCount),
      schedule: schedule && rewind(schedule, { current, intervalEnd }),
    };
    // Books that came into play since then stay in play.
    if (schedule && players !== this.view.players) this.play(`:players ${players ?? ''}`);
    return { ok: true };
  }

  extendInterval(minutes: number, now: number): void {
    const { schedule } = this.#facts;
    if (schedule) this.#facts = { ...this.#facts, schedule: extendInterval(schedule, minutes, now) };
  }

  /** Takes the programme as it has been edited. Books that were printed since then come into play. */
  follow(programme: Programme): void {
    const { schedule } = this.#facts;
    if (!schedule) return;
    const { books = 0 } = programme;
    if (books !== schedule.programme.books && books > (this.view.players ?? 0))
      this.play(`:players ${books}`);
    this.#facts = { ...this.#facts, schedule: withProgramme(schedule, programme) };
  }

  #enter(progress: Progress, session: SessionOf<'bingo'>): void {
    this.#facts = {
      cards: this.#facts.cards,
      names: [],
      lastBalls: [],
      ...progress,
      previous: this.#snapshot(),
    };
    this.#session = session;
  }

  /** What `goBack` needs to return to this moment. The welcome has nothing to return to. */
  #snapshot(): SavedEvening['previous'] {
    const { cards, names, lastBalls, game, played, schedule } = this.#facts;
    if (stageOf(schedule) === 'welcome') return undefined;
    const { current, intervalEnd } = schedule ?? {};
    const record = this.#session.record();
    return { cards, record, names, lastBalls, game, playedCount: played.length, current, intervalEnd };
  }

  #maySwitchSeries(): boolean {
    return this.#facts.cards !== 'named' && this.awards.every(({ winners }) => winners.length === 0);
  }

  #replaceSession(session: Result<SessionOf<'bingo'>>): Outcome {
    if (!session.ok) return session;
    this.#session = session.value;
    return { ok: true };
  }
}

/** Whether a name noted for a prize still belongs to it after a move. */
function keepsWinners(before: PrizeView | undefined, after: PrizeView): boolean {
  if (!before) return false;
  if (before.winners.length === 0) return after.closed;
  const cards = new Set(after.winners.map(({ card }) => card));
  return before.winners.every(({ card }) => cards.has(card));
}
