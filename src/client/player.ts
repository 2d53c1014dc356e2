import type { Status } from '../core/game.ts';
import type { Outcome } from '../core/result.ts';
import type { Card } from '../games/bingo/card.ts';
import type { GameId } from '../games/catalogue.ts';
import type { ViewOf } from '../games/games.ts';
import type { SeatState, Update } from '../rooms/protocol.ts';
import { Member } from './member.ts';

/** A name for a new seat, or the token of one to take back. */
export type Joiner =
  | { readonly name: string; readonly cards?: number | undefined; readonly token?: undefined }
  | { readonly token: string };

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

  /** In a hall, this round's cards. */
  get cards(): readonly Card[] {
    return this.seat.cards;
  }

  /** Asks for this many cards from the next deal on. */
  holdCards(cards: number): Promise<Outcome> {
    return this.act({ do: 'cards', cards });
  }

  get #missedRound(): boolean {
    return this.room.phase === 'ended' && !this.seat.score;
  }

  protected take({ seat }: Update): void {
    this.#seat = (seat as SeatState<Id> | undefined) ?? this.#seat;
  }
}

/** Takes a seat in a room. It rejects with a `RoomError` for an unknown code or token, or a refused name. */
export async function joinRoom<Id extends GameId = GameId>(
  url: string,
  code: string,
  joiner: Joiner,
): Promise<Player<Id>> {
  const entrance =
    joiner.token === undefined
      ? ({ as: 'player', code, name: joiner.name, cards: joiner.cards } as const)
      : ({ as: 'returning', code, host: false, token: joiner.token } as const);
  return Member.entered(new Player<Id>(url, entrance));
}
