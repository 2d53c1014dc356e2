import { readCommand } from '../../core/command.ts';
import { type Outcome, ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { Session } from '../../core/session.ts';
import { ballsOf, type Card } from '../../games/bingo/card.ts';
import { createCardChecker } from '../../games/bingo/check.ts';
import { findCard } from '../../games/bingo/find-card.ts';
import { isBingoCall } from '../../games/bingo/moves.ts';
import { patternTitle, readPattern } from '../../games/bingo/patterns.ts';
import type { BingoPuzzle } from '../../games/bingo/puzzle.ts';
import { bingo } from '../../games/bingo/rules.ts';
import { countToDraw } from '../../games/bingo/skip.ts';
import {
  type BingoView,
  concealAnswers,
  currentPattern,
  currentPrize,
  hasOpenClaim,
} from '../../games/bingo/view.ts';
import { msg } from '../../i18n/messages.ts';
import { judgeCard } from '../../play/bingo/verdict.ts';
import { HOST, type Move, type SeatState } from '../protocol.ts';
import { isConnected, type Seat } from '../seats.ts';
import { HallCards, type Hand } from './hall-cards.ts';
import { cardCountFor, hallState } from './hall-config.ts';
import { PAUSED, type PlayerResult, type Round, type RoundContext, type RoundResult } from './round.ts';

const CARDS_PER_STEP = 250;
/** For each prize, when calling by clue. Without a limit, pressing Bingo after every call would win. */
const MAX_FALSE_CLAIMS = 2;
const FALSE_CLAIM_WARNING = refuse(
  'false-claim',
  msg('Not yet. Check your card: one more false claim, and you are out of this prize.'),
);
const CLAIMS_USED = refuse(
  'claims-used',
  msg('After two false claims you are out of this prize. The host can still check your card.'),
);

/** Bingo: the host calls, the players claim, and the game's own rules judge each claim. */
export class Hall implements Round {
  readonly #context: RoundContext;
  readonly #game: Session<BingoView, Card>;
  readonly #cards: HallCards;
  /** The view after the host's last move. Claims do not rebuild it, so that each costs constant time. */
  #lastView: BingoView;
  #isClaimed = false;
  #seconds: number | undefined;
  #calledAt = 0;
  #computedCards = 0;

  constructor(context: RoundContext) {
    this.#context = context;
    this.#game = new Session<BingoView, Card>(bingo, context.puzzle);
    this.#lastView = this.#game.view;
    this.#cards = new HallCards(this.#lastView, context.config.paper ?? 0);
    this.#seconds = context.config.seconds;
    for (const seat of context.seats.all()) this.joined(seat);
  }

  /** Calling stops at a good claim, until the host closes the prize. */
  get deadline(): number | undefined {
    const { called, format, skipped } = this.#lastView;
    const isCalling = !this.#isClaimed && called.length < countToDraw(format, skipped);
    return isCalling && this.#seconds ? this.#calledAt + this.#seconds * 1000 : undefined;
  }

  isOver(): boolean {
    return this.#game.status !== 'playing';
  }

  precheck(by: number, move: Move) {
    if (readCommand(move.move.trim())?.name === 'players' && by === HOST) {
      return refuse('wrong-mode', msg('In a room, the cards in play are set before the game.'));
    }
    const hand = this.#cards.ofSeat(by);
    if (!hand || !this.#lastView.clues || this.#staleness(move)) return undefined;
    const claimed = this.#claimedCards(by, move.move);
    if (!claimed?.ok) return undefined;
    const falseClaims = this.#falseClaimsOf(hand);
    if (falseClaims.length >= MAX_FALSE_CLAIMS) return CLAIMS_USED;
    const kinds = this.#cardsOf(claimed.value).map(
      (card) => judgeCard(this.#lastView, card, hand.missedCalls).kind,
    );
    const open = kinds.filter((kind) => kind !== 'already-won');
    if (open.length === 0 || open.some((kind) => kind !== 'incomplete' && kind !== 'late')) return undefined;
    // A second press before the next call learns nothing new, so it is not counted.
    return falseClaims.at(-1)?.calls === this.#lastView.called.length ? FALSE_CLAIM_WARNING : 'false-claim';
  }

  penalise(by: number): Refusal {
    const hand = this.#cards.ofSeat(by);
    hand?.falseClaims.push({ prize: this.#lastView.prize, calls: this.#lastView.called.length });
    return hand && this.#falseClaimsOf(hand).length >= MAX_FALSE_CLAIMS ? CLAIMS_USED : FALSE_CLAIM_WARNING;
  }

  play(by: number, move: Move, at: number): Outcome {
    const stale = this.#staleness(move);
    if (stale) return stale;
    const text = move.move.trim();
    const claimed = this.#claimedCards(by, text);
    if (claimed) return claimed.ok ? this.#claim(claimed.value) : claimed;
    if (by !== HOST) return refuse('not-host', msg('Only the host calls. To claim, say "bingo".'));
    return this.#context.stopwatch.paused && !readCommand(text) ? PAUSED : this.#playHostMove(text, at);
  }

  tick(at: number): void {
    this.#playHostMove('', at);
  }

  pace(seconds: number | undefined, at: number): void {
    this.#seconds = seconds;
    this.#calledAt = this.#context.stopwatch.read(at);
  }

  joined(seat: Seat): void {
    const { config, rules } = this.#context;
    this.#cards.deal(seat, cardCountFor(seat, config), rules < 2 ? 0 : this.#lastView.called.length);
  }

  vacated({ number }: Seat, reason: 'left' | 'removed'): void {
    if (reason === 'removed') this.#cards.discard(number);
  }

  /** Card n is computed from all the cards before it, and 10,000 of them take over 100 ms. */
  precompute(): boolean {
    const next = Math.min(this.#computedCards + CARDS_PER_STEP, this.#cards.lastCard);
    if (next === this.#computedCards) return false;
    this.#computedCards = next;
    this.#game.hand(next);
    return true;
  }

  shared() {
    const { view, status } = this.#game;
    const { config, puzzle } = this.#context;
    const holders: Record<number, string> = {};
    for (const { card } of view.prizes.flatMap(({ winners }) => winners)) {
      const hand = this.#cards.withCard(card);
      if (hand) holders[card] = hand.seat.name;
    }
    return { view, status, hall: { ...hallState(config), series: (puzzle as BingoPuzzle).series, holders } };
  }

  hostView(): BingoView {
    return this.#game.view;
  }

  playersView(): BingoView {
    return concealAnswers(this.#game.view);
  }

  own(seat: number) {
    const hand = this.#cards.ofSeat(seat);
    if (!hand) return {};
    const cards = this.#cardsOf(hand.cards);
    return { cards, claim: hand.claim, late: this.#lateness(cards, hand.missedCalls) };
  }

  row(seat: number) {
    const { cards = [], missedCalls = 0 } = this.#cards.ofSeat(seat) ?? {};
    return { cards, missedCalls };
  }

  finish(): RoundResult {
    const { view, status } = this.#game;
    const prizes = view.prizes.map(({ pattern, title, winners }) => ({
      pattern,
      title,
      winners: winners.map(({ card, call }) => {
        const seat = this.#cards.withCard(card)?.seat;
        return { card, call, seat: seat?.number ?? null, name: seat?.name ?? null };
      }),
    }));
    const winners = new Set(prizes.flatMap((prize) => prize.winners.map(({ seat }) => seat)));
    const players = new Map<number, PlayerResult>();
    for (const { seat, cards, moves, missedCalls } of this.#cards.all()) {
      const isPresent = this.#isSeated(seat) && isConnected(seat) && cards.length > 0;
      const cameAtTheEnd = missedCalls > 0 && missedCalls === view.called.length;
      if (moves.length === 0 && (!isPresent || cameAtTheEnd)) continue;
      const result = winners.has(seat.number) ? 'won' : status === 'won' ? 'lost' : 'unfinished';
      players.set(seat.number, { secret: null, status: result, cost: null, ms: null, moves });
    }
    return { answer: null, players, prizes, format: view.format };
  }

  #isSeated({ number }: Seat): boolean {
    return this.#context.seats.get(number) !== undefined;
  }

  #cardsOf(numbers: readonly number[]): Card[] {
    return numbers.flatMap((number) => this.#game.hand(number) ?? []);
  }

  #falseClaimsOf({ falseClaims }: Hand) {
    return falseClaims.filter(({ prize }) => prize === this.#lastView.prize);
  }

  #staleness({ prize, calls }: Move): Refusal | undefined {
    if (prize !== undefined && prize !== this.#lastView.prize) {
      return refuse('too-late', msg('That prize has been closed.'));
    }
    if (calls !== undefined && calls !== this.#lastView.called.length) {
      return refuse('too-late', msg('The calls have moved on since then.'));
    }
    return undefined;
  }

  #lateness(cards: readonly Card[], missedCalls: number): SeatState['late'] {
    if (missedCalls === 0) return null;
    const { format, called, prizes } = this.#lastView;
    const missed = new Set(called.slice(0, missedCalls));
    const canWin = (text: string, card: Card) => {
      const pattern = readPattern(format, text);
      const stillToCome = ballsOf(format, card).flatMap((ball) =>
        ball === null || missed.has(ball) ? [] : ball,
      );
      return pattern.ok && createCardChecker(format, pattern.value, stillToCome)(card).wonOnCall !== null;
    };
    const prize = prizes.findIndex(
      ({ closed, pattern }) => !closed && cards.some((card) => canWin(pattern, card)),
    );
    return { missedCalls, prize: prize < 0 ? null : prize };
  }

  #playHostMove(move: string, at: number): Outcome {
    const played = this.#game.play(move);
    if (!played.ok) return played;
    const before = this.#lastView;
    this.#lastView = this.#game.view;
    this.#isClaimed = hasOpenClaim(this.#lastView);
    this.#calledAt = this.#context.stopwatch.read(at);
    const command = readCommand(move);
    if (command) this.#updateHands(before, command.name !== 'close');
    return played;
  }

  /** After a prize closes, or after a correction, which may undo calls and claims. */
  #updateHands(before: BingoView, isCorrection: boolean): void {
    const { called } = this.#lastView;
    const takenBack =
      called.length < before.called.length
        ? before.called.findIndex((ball, index) => ball !== called[index])
        : Infinity;
    for (const hand of this.#cards.all()) {
      if (hand.missedCalls > 0 || (isCorrection && hand.claim)) this.#context.markChanged(hand.seat.number);
      if (takenBack < hand.missedCalls) hand.missedCalls--;
      if (isCorrection) hand.claim = null;
    }
  }

  /** The cards that a move claims with, or undefined if it is no claim. The host may name any card in play. */
  #claimedCards(by: number, move: string): Result<readonly number[]> | undefined {
    if (by !== HOST && isBingoCall(move)) return ok(this.#cards.ofSeat(by)?.cards ?? []);
    const command = readCommand(move.trim());
    if (command?.name !== 'claim') return undefined;
    const card = findCard((number) => {
      const holder = this.#cards.withCard(number)?.seat;
      return this.#cards.isPaper(number) || (holder && this.#isSeated(holder))
        ? this.#game.hand(number)
        : undefined;
    }, command.argument);
    if (!card.ok) return card;
    const { number } = card.value;
    return by === HOST || this.#cards.withCard(number)?.seat.number === by
      ? ok([number])
      : refuse('not-your-card', msg('Card {card} is not one of yours.', { card: number }));
  }

  #claim(cards: readonly number[]): Outcome {
    const refusals = cards.map((card) => this.#claimCard(card)).filter((outcome) => !outcome.ok);
    if (refusals.length < cards.length) return { ok: true };
    const [first] = refusals;
    if (!first) return refuse('no-card', msg('You have no card in this game.'));
    if (cards.length === 1) return first;
    const pattern = patternTitle(currentPrize(this.#lastView).pattern);
    return (
      refusals.find(({ code }) => code !== 'false-claim') ??
      refuse('false-claim', msg('Not yet: none of your cards has {pattern}.', { pattern }))
    );
  }

  #claimCard(number: number): Outcome {
    const hand = this.#cards.withCard(number);
    const move = `:claim ${number}`;
    // i18n-ignore: a move
    const played = this.#game.play(hand?.missedCalls ? `${move} after ${hand.missedCalls}` : move);
    if (!played.ok) return played;
    this.#isClaimed = true;
    if (hand) this.#recordClaim(hand, number, move);
    return played;
  }

  #recordClaim(hand: Hand, number: number, move: string): void {
    const { format, called, prize, claims } = this.#lastView;
    const check = createCardChecker(format, currentPattern(this.#lastView), called, hand.missedCalls);
    const [wonOnCall] =
      claims === 'last-ball' ? [] : this.#cardsOf([number]).map((card) => check(card).wonOnCall);
    const call = wonOnCall ?? called.length;
    if (hand.claim?.prize !== prize || call < hand.claim.call) hand.claim = { prize, card: number, call };
    hand.moves.push(move);
    this.#context.markChanged(hand.seat.number);
  }
}
