import type { Status } from '../core/game.ts';
import type { Outcome, Refusal, Result } from '../core/result.ts';
import type { GameId } from '../games/catalogue.ts';
import type { ViewOf } from '../games/games.ts';
import { patched } from '../rooms/patch.ts';
import {
  type Action,
  type Hello,
  PROTOCOL,
  type Request,
  type RoomState,
  type Update,
  type Welcome,
} from '../rooms/protocol.ts';
import { Connection, RoomError, randomHex } from './connection.ts';

/** How to come in for the first time. */
export type Entrance =
  | { readonly as: 'host'; readonly setup: unknown; readonly key: string | undefined }
  | {
      readonly as: 'player';
      readonly code: string;
      readonly name: string;
      readonly cards: number | undefined;
    }
  | { readonly as: 'returning'; readonly code: string; readonly host: boolean; readonly token: string };

const ID_BYTES = 8;
const TOKEN_BYTES = 16;

/** What a host and a player have in common: the room as it stands, and a way to move. */
export abstract class Member<Id extends GameId = GameId> {
  /** Takes this seat back after a reload. Keep it secret. */
  readonly token: string;
  #room: RoomState<Id> | undefined;
  #closed: Refusal | undefined;
  #welcome: Welcome | undefined;
  #clockAhead = 0;
  #drops = 0;
  /** How many calls there will be once the draws that are on their way have been made. */
  #callsAhead: number | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #connection: Connection;
  readonly #entered: Promise<void>;

  constructor(url: string, entrance: Entrance) {
    this.token = entrance.as === 'returning' ? entrance.token : randomHex(TOKEN_BYTES);
    const greeting = { protocol: PROTOCOL, token: this.token };
    const host = entrance.as === 'returning' ? entrance.host : entrance.as === 'host';
    let settle: (refusal?: Refusal) => void = () => {};
    this.#entered = new Promise((resolve, reject) => {
      settle = (refusal) => (refusal ? reject(new RoomError(refusal)) : resolve());
    });
    this.#connection = new Connection(url, {
      hello: (): Hello =>
        this.#room
          ? { ...greeting, as: 'returning', code: this.#room.code, host }
          : { ...greeting, ...entrance },
      updated: (update) => {
        this.#room = patched((update.room as RoomState<Id> | undefined) ?? this.#room, update.patch ?? []);
        this.take(update);
        if (this.online) this.#changed();
      },
      welcomed: (welcome) => {
        this.#welcome = welcome;
        this.#clockAhead = welcome.now - Date.now();
        settle();
        this.#changed();
      },
      dropped: () => {
        this.#drops++;
        this.#changed();
      },
      ended: (reason) => {
        this.#closed = reason;
        settle(reason);
        this.#changed();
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

  /** False while reconnecting. */
  get online(): boolean {
    return this.#connection.online;
  }

  /** Why this is over for good: closed here, removed by the host, or the room is gone. */
  get closed(): Refusal | undefined {
    return this.#closed;
  }

  /** Until the round ends, the turn passes or the next ball is called, where a clock runs. */
  get msLeft(): number | undefined {
    const { clock } = this.room;
    if (!clock) return undefined;
    return Math.max(0, 'left' in clock ? clock.left : clock.due - Date.now() - this.#clockAhead);
  }

  /** Settles once the move is stored or refused, after a reconnect if need be. `view` then shows it. */
  play(move: string): Promise<Outcome> {
    const { round, phase } = this.room;
    const drops = this.#drops;
    const wasOnline = this.online;
    // The news of a start may still be on its way. But what waited for a reconnect stays with its round.
    const forNext = () => phase === 'lobby' || (phase === 'ended' && wasOnline && drops === this.#drops);
    const marks = this.#bingoMarks(move);
    const id = randomHex(ID_BYTES);
    const played = this.ask(() => ({ do: 'move', id, move, round: round + Number(forNext()), ...marks }));
    const callsAhead = this.#callsAhead;
    return played.finally(() => {
      if (this.#callsAhead === callsAhead) this.#callsAhead = undefined;
    });
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: (view: ViewOf<Id> | undefined) => void): () => void {
    const call = () => listener(this.view);
    this.#listeners.add(call);
    return () => this.#listeners.delete(call);
  }

  /** Disconnects. The seat stays, and its token takes it back. */
  close(): void {
    this.#connection.end();
  }

  protected get welcome(): Welcome | undefined {
    return this.#welcome;
  }

  protected abstract take(update: Update): void;

  protected ask(compose: () => Request): Promise<Outcome | Result<string>> {
    return this.#connection.ask(compose);
  }

  protected act(action: Action): Promise<Outcome> {
    const id = randomHex(ID_BYTES);
    return this.ask(() => ({ ...action, id }));
  }

  /** A draw names the call that it follows, and a claim or a close its prize. */
  #bingoMarks(move: string): { prize?: number; calls?: number } {
    const { game, phase, view } = this.room as RoomState;
    if (game !== 'bingo') return {};
    const running =
      (phase === 'playing' || phase === 'paused') && view && 'called' in view ? view : undefined;
    const text = String(move).trim().toLowerCase();
    if (/^(:claim|:close|:?bingo)/.test(text)) return { prize: running?.prize ?? 0 };
    if (text !== '' && text !== ':undo') return {};
    // Offline, a second press of the button is impatience and not a second ball.
    const calls = (this.online ? this.#callsAhead : undefined) ?? running?.called.length ?? 0;
    this.#callsAhead = text === '' ? calls + 1 : Math.max(0, calls - 1);
    return { calls };
  }

  #changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
