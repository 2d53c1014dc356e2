import { createHash, timingSafeEqual } from 'node:crypto';
import { type Outcome, ok, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { joinCommand, type RoomCommand, WRONG_SEAT_CODE } from '../../rooms/commands.ts';
import type { Hello } from '../../rooms/protocol.ts';
import { NO_SEAT } from '../../rooms/room.ts';
import { readRoomCode } from '../../rooms/room-code.ts';
import type { Limits } from './limits.ts';
import { type LiveRoom, NO_ROOM } from './live-room.ts';
import type { LiveRooms } from './live-rooms.ts';
import { isOffensive } from './name-filter.ts';
import type { SetupParser } from './setup-parser.ts';
import type { RoomSocket } from './sockets.ts';
import { TokenBuckets } from './token-bucket.ts';

const TOO_MANY_TRIES = refuse(
  'too-many-tries',
  msg('Too many wrong codes have come from here. Try again in a minute.'),
);
const TOO_MANY_ROOMS = refuse(
  'too-many-rooms',
  msg('Too many rooms have been opened from here. Try again in a few minutes.'),
);
const NEEDS_KEY = refuse(
  'needs-key',
  msg('This server asks for a key to open a room. Get it from whoever runs it.'),
);
const WRONG_KEY = refuse('wrong-key', msg('That is not the key of this server.'));

/** Where a connection has been admitted. */
export interface Membership {
  readonly code: string;
  readonly room: LiveRoom;
  readonly seat: number;
}

type HelloAs<Role> = Extract<Hello, { as: Role }>;

const sha256 = (secret: string) => createHash('sha256').update(secret).digest();

/** A token has 128 random bits, so a plain hash is enough. */
export const hashToken = (token: string) => sha256(token).toString('base64url');

/** Decides who enters a room, and in which seat. */
export class Admission {
  readonly #rooms: LiveRooms;
  readonly #limits: Limits;
  readonly #key: string | undefined;
  readonly #parseSetup: SetupParser;
  readonly #wrongCodes: TokenBuckets;
  readonly #wrongSeatCodes: TokenBuckets;
  readonly #newRooms: TokenBuckets;

  constructor(rooms: LiveRooms, limits: Limits, key: string | undefined, parseSetup: SetupParser) {
    this.#parseSetup = parseSetup;
    this.#rooms = rooms;
    this.#limits = limits;
    this.#key = key;
    this.#wrongCodes = new TokenBuckets(limits.wrongCodes);
    this.#wrongSeatCodes = new TokenBuckets(limits.wrongSeatCodes);
    this.#newRooms = new TokenBuckets(limits.newRooms);
  }

  admit(socket: RoomSocket, address: string, hello: Hello): Promise<Result<Membership>> {
    socket.data.token = hashToken(hello.token);
    if (hello.as === 'host') return this.#openRoom(socket, address, hello);
    return hello.as === 'player' ? this.#join(socket, address, hello) : this.#resume(socket, hello);
  }

  prune(): void {
    for (const buckets of [this.#wrongCodes, this.#wrongSeatCodes, this.#newRooms]) buckets.prune();
  }

  async #openRoom(socket: RoomSocket, address: string, hello: HelloAs<'host'>): Promise<Result<Membership>> {
    const allowed = this.#checkKey(hello.key, address);
    if (!allowed.ok) return allowed;
    if (!this.#newRooms.of(address).take()) return TOO_MANY_ROOMS;
    const config = await this.#parseSetup(hello.setup);
    const code = config.ok ? await this.#rooms.create(socket.data.token, config.value) : config;
    return code.ok ? this.#enter(socket, code.value, true) : code;
  }

  #checkKey(given: string | undefined, address: string): Outcome {
    if (this.#key === undefined) return { ok: true };
    if (given === undefined) return NEEDS_KEY;
    const guesses = this.#wrongCodes.of(address);
    if (guesses.tokens < 1) return TOO_MANY_TRIES;
    if (timingSafeEqual(sha256(given), sha256(this.#key))) return { ok: true };
    guesses.take();
    return WRONG_KEY;
  }

  /** A token is not rate-limited. A wrong code gets the same answer as a wrong token, so codes cannot be found. */
  async #resume(socket: RoomSocket, hello: HelloAs<'returning'>): Promise<Result<Membership>> {
    const code = readRoomCode(hello.code);
    const entered = code === undefined ? NO_ROOM : await this.#enter(socket, code, hello.host);
    return entered === NO_ROOM ? NO_SEAT : entered;
  }

  async #join(socket: RoomSocket, address: string, hello: HelloAs<'player'>): Promise<Result<Membership>> {
    const code = readRoomCode(hello.code);
    const found = code === undefined ? NO_ROOM : await this.#rooms.get(code).query(() => ok(code));
    // Counted after the search, so that guesses made at the same time cannot all pass.
    const guesses = this.#wrongCodes.of(address);
    if (found === NO_ROOM ? !guesses.take() : guesses.tokens < 1) return TOO_MANY_TRIES;
    if (!found.ok) return found;

    const { name, cards, seatCode } = hello;
    // Paid in advance, for the same reason.
    const seatGuesses = seatCode === undefined ? undefined : this.#wrongSeatCodes.of(`${code} ${address}`);
    if (seatGuesses?.take() === false) return TOO_MANY_TRIES;
    const join = joinCommand(
      { token: socket.data.token, name, cards, seatCode },
      { maxPlayers: this.#limits.players, isOffensive },
    );
    const entered = await this.#enter(socket, found.value, false, join);
    if (entered !== WRONG_SEAT_CODE) seatGuesses?.refund();
    return entered;
  }

  async #enter(
    socket: RoomSocket,
    code: string,
    asHost: boolean,
    join?: RoomCommand,
  ): Promise<Result<Membership>> {
    const room = this.#rooms.get(code);
    const seat = await room.enter(socket, (stored) => stored.seatOf(socket.data.token, asHost), join);
    return seat.ok ? ok({ code, room, seat: seat.value }) : seat;
  }
}
