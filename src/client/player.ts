import type { Status } from '../core/game.ts';
import type { Outcome, Result } from '../core/result.ts';
import type { Card } from '../games/bingo/card.ts';
import type { GameId } from '../games/catalogue.ts';
import type { ViewOf } from '../games/games.ts';
import type { SeatState, Update } from '../rooms/protocol.ts';
import { claimPreconditions } from './claim-preconditions.ts';
import { Member, type MovePreconditions } from './member.ts';

/** A name for a new seat; a name and its `seatCode`, to take a seat from another device; or a seat's token. */
type Joiner =
  | {
      readonly name: string;
      readonly cards?: number | undefined;
      readonly seatCode?: string | undefined;
      readonly token?: undefined;
    }
  | { readonly token: string };

const SEAT_GONE = ['left', 'removed', 'no-seat', 'room-gone'];

export class Player<Id extends GameId = GameId> extends Member<Id> {
  #seat: SeatState<Id> | undefined;

  /** What only this player is sent. */
  get seat(): SeatState<Id> {
    return this.#seat as SeatState<Id>;
  }

  override get view(): ViewOf<Id> | undefined {
    return this.#missedRound ? undefined : (this.seat.view ?? super.view);
  }

  override get status(): Status | undefined {
    return this.#missedRound ? undefined : (this.seat.status ?? super.status);
  }

  override get answer(): string | undefined {
    return this.seat.answer ?? super.answer;
  }

  /** In a hall, this round's cards. */
  get cards(): readonly Card[] {
    return this.seat.cards;
  }

  /** In a paced room, goes on to the next word once this one is over. */
  next(): Promise<Outcome> {
    return this.act({ do: 'next', round: this.room.round });
  }

  /** In a paced room with hints, asks for one letter of this word. `seat.hint` then holds it. */
  hint(): Promise<Outcome> {
    return this.act({ do: 'hint', round: this.room.round });
  }

  /** Asks for this many cards from the next deal on. */
  holdCards(cards: number): Promise<Outcome> {
    return this.act({ do: 'cards', cards });
  }

  /** The code with which another device takes this seat. It works once. */
  seatCode(): Promise<Result<string>> {
    return this.query({ do: 'seat-code' });
  }

  /** Gives the seat up, and disconnects. The host keeps the results so far. */
  async leave(): Promise<Outcome> {
    const outcome = await this.act({ do: 'leave' });
    // The server closes a seat before it answers.
    return !outcome.ok && SEAT_GONE.includes(outcome.code) ? { ok: true } : outcome;
  }

  get #missedRound(): boolean {
    return this.room.phase === 'ended' && !this.seat.score;
  }

  protected preconditionsOf(): MovePreconditions {
    return claimPreconditions(this.room);
  }

  protected applyUpdate({ seat }: Update): void {
    this.#seat = (seat as SeatState<Id> | undefined) ?? this.#seat;
  }
}

/** Takes a seat in a room. It rejects with a `RoomError` for an unknown code or token, or a refused name. */
export async function joinRoom<Id extends GameId = GameId>(
  url: string,
  code: string,
  joiner: Joiner,
): Promise<Player<Id>> {
  const hello =
    joiner.token === undefined
      ? ({ as: 'player', code, name: joiner.name, cards: joiner.cards, seatCode: joiner.seatCode } as const)
      : ({ as: 'returning', code, host: false, token: joiner.token } as const);
  return Member.entered(new Player<Id>(url, hello));
}
