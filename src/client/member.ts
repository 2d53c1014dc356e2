import type { Status } from '../core/game.ts';
import { createNotifier } from '../core/notifier.ts';
import type { Outcome, Refusal, Result } from '../core/result.ts';
import type { GameId } from '../games/catalogue.ts';
import type { ViewOf } from '../games/games.ts';
import { applyPatch } from '../rooms/patch.ts';
import {
  type Action,
  type Hello,
  type Move,
  PROTOCOL,
  type Query,
  type Request,
  type RoomState,
  type Update,
  type Welcome,
} from '../rooms/protocol.ts';
import type { Media } from '../words/media.ts';
import { type Answer, Connection } from './connection.ts';
import type { SeatAddress } from './media.ts';
import { RoomError } from './room-error.ts';

type WithoutProtocol<H> = H extends Hello
  ? Omit<H, 'protocol' | 'token'> & { readonly token?: string }
  : never;

/** The first hello. A token is made where none is given. */
type FirstHello = WithoutProtocol<Hello>;

/** What a move depends on besides its round. The server refuses the move if that has changed. */
export type MovePreconditions = Pick<Move, 'prize' | 'calls'>;

const ID_BYTES = 8;
const TOKEN_BYTES = 16;

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** What a host and a player have in common: the room's state, and a way to move. */
export abstract class Member<Id extends GameId = GameId> {
  /** Takes this seat back after a reload. Keep it secret. */
  readonly token: string;
  #room: RoomState<Id> | undefined;
  #closed: Refusal | undefined;
  #welcome: Welcome | undefined;
  #serverClockOffset = 0;
  #disconnections = 0;
  readonly #pendingMoves: string[] = [];
  readonly #changes = createNotifier();
  // Separate from `#changes`, because a bot that moves whenever it is notified would move again.
  readonly #pendingChanges = createNotifier();
  readonly #connection: Connection;
  readonly #entered: Promise<void>;

  constructor(url: string, first: FirstHello) {
    this.token = first.token ?? randomHex(TOKEN_BYTES);
    const identity = { protocol: PROTOCOL, token: this.token };
    const host = first.as === 'returning' ? first.host : first.as === 'host';
    const { notify } = this.#changes;
    let settle: (refusal?: Refusal) => void = () => {};
    this.#entered = new Promise((resolve, reject) => {
      settle = (refusal) => (refusal ? reject(new RoomError(refusal)) : resolve());
    });
    this.#connection = new Connection(url, {
      hello: (): Hello =>
        this.#room
          ? { ...identity, as: 'returning', code: this.#room.code, host }
          : { ...first, ...identity },
      updated: (update) => {
        this.#room = applyPatch((update.room as RoomState<Id> | undefined) ?? this.#room, update.patch ?? []);
        this.applyUpdate(update);
        if (this.online) notify();
      },
      welcomed: (welcome) => {
        this.#welcome = welcome;
        this.#serverClockOffset = welcome.now - Date.now();
        settle();
        notify();
      },
      dropped: () => {
        this.#disconnections++;
        notify();
      },
      stallChanged: notify,
      ended: (reason) => {
        this.#closed = reason;
        settle(reason);
        notify();
      },
    });
  }

  static async entered<M extends Member>(member: M): Promise<M> {
    await member.#entered;
    return member;
  }

  /** What everyone in the room may know. It is replaced, never changed. */
  get room(): RoomState<Id> {
    return this.#room as RoomState<Id>;
  }

  get code(): string {
    return this.room.code;
  }

  /** The board, from the start of the first round. */
  get view(): ViewOf<Id> | undefined {
    return this.room.view ?? undefined;
  }

  get status(): Status | undefined {
    return this.room.status ?? undefined;
  }

  /** The secret, once the round has ended for everyone. */
  get answer(): string | undefined {
    return this.room.answer ?? undefined;
  }

  /** False while the server is silent, and while reconnecting. */
  get online(): boolean {
    return this.#connection.online;
  }

  /** The oldest move that has not been answered. A screen should take no other move meanwhile. */
  get pending(): string | undefined {
    return this.#pendingMoves[0];
  }

  /** Why the connection has ended permanently: it was closed here, or the seat or the room is gone. */
  get closed(): Refusal | undefined {
    return this.#closed;
  }

  /** Until the round ends, the turn passes or the next ball is called, if a clock runs. */
  get msLeft(): number | undefined {
    const { clock } = this.room;
    if (!clock) return undefined;
    return 'left' in clock ? Math.max(0, clock.left) : this.msUntil(clock.due);
  }

  /** Until a time on the server's clock. */
  msUntil(time: number): number {
    return Math.max(0, time - Date.now() - this.#serverClockOffset);
  }

  /** Settles once the move is stored or refused, after a reconnect if need be. `view` then shows it. */
  async play(move: string): Promise<Outcome> {
    const { round, phase } = this.room;
    const disconnections = this.#disconnections;
    const wasOnline = this.online;
    // The update that starts the next round may be on its way. A move that waited for a reconnect is not for it.
    const isForNextRound = () =>
      phase === 'lobby' || (phase === 'ended' && wasOnline && disconnections === this.#disconnections);
    const fields = { id: randomHex(ID_BYTES), move, ...this.preconditionsOf(String(move)) };
    const answer = this.ask(() => ({ do: 'move', round: round + Number(isForNextRound()), ...fields }));
    this.#pendingMoves.push(move);
    this.#pendingChanges.notify();
    const outcome = await answer;
    this.#pendingMoves.splice(this.#pendingMoves.indexOf(move), 1);
    this.#pendingChanges.notify();
    return outcome;
  }

  /** One of the host's own pictures or recordings. A player gets only those that the game shows them now. */
  async media(id: string): Promise<Media | undefined> {
    return (await import('./media.ts')).downloadMedia(this.address, id);
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: (view: ViewOf<Id> | undefined) => void): () => void {
    return this.#changes.subscribe(() => listener(this.view));
  }

  /** Like `subscribe`, for changes of `pending`. */
  subscribePending(listener: () => void): () => void {
    return this.#pendingChanges.subscribe(listener);
  }

  /** Disconnects. The seat stays, and its token takes it back. */
  close(): void {
    this.#connection.end();
  }

  protected get address(): SeatAddress {
    return { url: this.#connection.url, code: this.code, token: this.token };
  }

  protected get welcome(): Welcome | undefined {
    return this.#welcome;
  }

  protected abstract applyUpdate(update: Update): void;

  protected abstract preconditionsOf(move: string): MovePreconditions;

  protected ask(build: () => Request): Promise<Answer> {
    return this.#connection.ask(build);
  }

  protected query<T>(query: Query): Promise<Result<T>> {
    return this.ask(() => query) as Promise<Result<T>>;
  }

  protected act(action: Action): Promise<Outcome> {
    const id = randomHex(ID_BYTES);
    return this.ask(() => ({ ...action, id }));
  }
}
