import { MAX_CARDS } from '../../games/bingo/card-id.ts';
import { TICKETS_IN_STRIP } from '../../games/bingo/format.ts';
import type { BingoView } from '../../games/bingo/view.ts';
import type { SeatState } from '../protocol.ts';
import type { Seat } from '../seats.ts';

/** One player's part in a game of bingo. */
export interface Hand {
  readonly seat: Seat;
  readonly cards: readonly number[];
  /** How many calls came before the cards were dealt. Those do not count. */
  missedCalls: number;
  readonly moves: string[];
  claim: SeatState['claim'];
  /** When calling by clue: the prize and the number of calls at each false claim. */
  readonly falseClaims: { readonly prize: number; readonly calls: number }[];
}

/** Who holds which cards of the series. Cards are numbers here, so dealing computes none of them. */
export class HallCards {
  readonly #paper: number;
  readonly #limit: number;
  readonly #hasStrips: boolean;
  readonly #bySeat = new Map<number, Hand>();
  readonly #byCard = new Map<number, Hand>();
  #lastCard: number;

  constructor({ format, players }: BingoView, paper: number) {
    this.#paper = paper;
    this.#lastCard = paper;
    this.#limit = players ?? MAX_CARDS;
    this.#hasStrips = format.kind === 90;
  }

  /** The highest number in play. */
  get lastCard(): number {
    return this.#lastCard;
  }

  all(): Iterable<Hand> {
    return this.#bySeat.values();
  }

  ofSeat(seat: number): Hand | undefined {
    return this.#bySeat.get(seat);
  }

  withCard(card: number): Hand | undefined {
    return this.#byCard.get(card);
  }

  isPaper(card: number): boolean {
    return card <= this.#paper;
  }

  deal(seat: Seat, count: number, missedCalls: number): void {
    // Six tickets that make a strip hold every number once.
    if (this.#hasStrips && count === TICKETS_IN_STRIP)
      this.#lastCard = Math.ceil(this.#lastCard / count) * count;
    const cards: number[] = [];
    while (cards.length < count && this.#lastCard < this.#limit) cards.push(++this.#lastCard);
    const hand = { seat, cards, missedCalls, moves: [], claim: null, falseClaims: [] };
    this.#bySeat.set(seat.number, hand);
    for (const card of cards) this.#byCard.set(card, hand);
  }

  discard(seat: number): void {
    for (const card of this.#bySeat.get(seat)?.cards ?? []) this.#byCard.delete(card);
    this.#bySeat.delete(seat);
  }
}
