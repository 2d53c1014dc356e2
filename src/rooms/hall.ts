import { readCommand } from '../core/command.ts';
import { type Outcome, refuse } from '../core/result.ts';
import { Session } from '../core/session.ts';
import type { Card } from '../games/bingo/card.ts';
import { MAX_CARDS } from '../games/bingo/card-id.ts';
import { findCard } from '../games/bingo/find-card.ts';
import { TICKETS_IN_STRIP } from '../games/bingo/format.ts';
import { type BingoView, bingo } from '../games/bingo/rules.ts';
import { HOST, MAX_PLAYER_CARDS, type Move } from './protocol.ts';
import { type Finish, PAUSED, type Round, type Stage } from './round.ts';
import type { Seat } from './seats.ts';
import type { RoomConfig } from './setup.ts';

export function cardsFor(seat: Seat, plan: RoomConfig): number {
  return Math.min(seat.cards ?? plan.cards ?? 1, plan.cards ?? MAX_PLAYER_CARDS);
}

/** Bingo: the host calls, the players claim, and the game's own rules judge each claim. */
export class Hall implements Round {
  readonly #stage: Stage;
  readonly #game: Session<BingoView, Card>;
  readonly #cardsOf = new Map<number, number[]>();
  readonly #holderOf = new Map<number, Seat>();
  #lastCard: number;
  /** The view after the host's last move. Claims do not renew it, so that thousands at once stay cheap. */
  #asCalled: BingoView;
  #claimed = false;
  #seconds: number | undefined;
  #calledAt = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#game = new Session<BingoView, Card>(bingo, stage.puzzle);
    this.#asCalled = this.#game.view;
    this.#lastCard = stage.plan.paper ?? 0;
    this.#seconds = stage.plan.seconds;
    for (const seat of stage.seats.all()) this.joined(seat);
  }

  get over(): boolean {
    return this.#game.status !== 'playing';
  }

  /** Calling stops at a good claim, until the host closes the prize. */
  get deadline(): number | undefined {
    const { called, format } = this.#asCalled;
    const calling = !this.#claimed && called.length < format.balls;
    return calling && this.#seconds ? this.#calledAt + this.#seconds * 1000 : undefined;
  }

  play(by: number, { move, prize, calls }: Move, at: number): Outcome {
    if (prize !== undefined && prize !== this.#asCalled.prize) {
      return refuse('too-late', 'That prize has been closed.');
    }
    if (calls !== undefined && calls !== this.#asCalled.called.length) {
      return refuse('too-late', 'The calls have moved on since then.');
    }
    const text = move.trim();
    const command = readCommand(text);
    if (command?.name === 'claim') return this.#claimCard(by, command.argument);
    if (by !== HOST) {
      return /^:?bingo!*$/i.test(text)
        ? this.#claim(this.#cardsOf.get(by) ?? [])
        : refuse('not-host', 'Only the host calls. To claim, say "bingo".');
    }
    return this.#stage.watch.paused && !command ? PAUSED : this.#call(text, at);
  }

  tick(at: number): void {
    this.#call('', at);
  }

  pace(seconds: number | undefined, at: number): void {
    this.#seconds = seconds;
    this.#calledAt = this.#stage.watch.read(at);
  }

  joined(seat: Seat): void {
    const { format, players } = this.#asCalled;
    const count = cardsFor(seat, this.#stage.plan);
    // Six tickets that make a strip hold every number once.
    if (format.kind === 90 && count === TICKETS_IN_STRIP)
      this.#lastCard = Math.ceil(this.#lastCard / count) * count;
    const cards: number[] = [];
    while (cards.length < count && this.#lastCard < (players ?? MAX_CARDS)) cards.push(++this.#lastCard);
    this.#cardsOf.set(seat.number, cards);
    for (const card of cards) this.#holderOf.set(card, seat);
  }

  removed({ number }: Seat): void {
    for (const card of this.#cardsOf.get(number) ?? []) this.#holderOf.delete(card);
    this.#cardsOf.delete(number);
  }

  shared() {
    const { view, status } = this.#game;
    return { view, status };
  }

  holders(): Record<number, string> {
    return Object.fromEntries(this.#wins().map(({ card, seat }) => [card, seat.name]));
  }

  own(seat: number) {
    return { cards: (this.#cardsOf.get(seat) ?? []).flatMap((card) => this.#game.hand(card) ?? []) };
  }

  row(seat: number) {
    return { cards: this.#cardsOf.get(seat) ?? [] };
  }

  finishes() {
    const prizesOf = new Map<number, Set<string>>();
    for (const { seat, title } of this.#wins()) {
      prizesOf.set(seat.number, (prizesOf.get(seat.number) ?? new Set<string>()).add(title));
    }
    const lost: Finish = { solved: false, cost: 0, ms: 0 };
    return (seat: number): Finish => {
      const prizes = prizesOf.get(seat);
      return prizes ? { ...lost, solved: true, prizes: [...prizes] } : lost;
    };
  }

  #wins() {
    return this.#game.view.prizes.flatMap(({ title, winners }) =>
      winners.flatMap(({ card }) => {
        const seat = this.#holderOf.get(card);
        return seat ? { title, card, seat } : [];
      }),
    );
  }

  #call(move: string, at: number): Outcome {
    const played = this.#game.play(move);
    if (!played.ok) return played;
    const { view } = this.#game;
    this.#asCalled = view;
    this.#claimed = Boolean(view.prizes[view.prize]?.winners.length);
    this.#calledAt = this.#stage.watch.read(at);
    return played;
  }

  /** The host claims for any card in play, on paper too. */
  #claimCard(by: number, typed: string): Outcome {
    const inPlay = (card: number) =>
      card <= (this.#stage.plan.paper ?? 0) || this.#holderOf.has(card) ? this.#game.hand(card) : undefined;
    const card = findCard(inPlay, typed);
    if (!card.ok) return card;
    const { number } = card.value;
    return by === HOST || this.#holderOf.get(number)?.number === by
      ? this.#claim([number])
      : refuse('not-your-card', `Card ${number} is not one of yours.`);
  }

  #claim(cards: readonly number[]): Outcome {
    const verdicts = cards.map((card) => this.#game.play(`:claim ${card}`));
    const refusals = verdicts.filter((verdict) => !verdict.ok);
    if (refusals.length < cards.length) {
      this.#claimed = true;
      return { ok: true };
    }
    const [first] = refusals;
    if (!first) return refuse('no-card', 'You have no card in this game.');
    const title = this.#asCalled.prizes[this.#asCalled.prize]?.title;
    const none =
      cards.length > 1 ? refuse('false-claim', `Not yet: none of your cards has ${title}.`) : first;
    return refusals.find(({ code }) => code !== 'false-claim') ?? none;
  }
}
