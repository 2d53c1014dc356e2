import { createHash, timingSafeEqual } from 'node:crypto';
import { ok, type Result, refuse } from '../../core/result.ts';
import { type Hello, HOST } from '../../rooms/protocol.ts';
import type { Room } from '../../rooms/room.ts';
import { readRoomCode } from '../../rooms/room-code.ts';
import { parseRoomConfig } from '../../rooms/setup.ts';
import type { Screen } from './audience.ts';
import { Allowances, type Limits } from './limits.ts';
import { type LiveRoom, NO_ROOM } from './live-room.ts';
import type { LiveRooms } from './live-rooms.ts';
import { isOffensive } from './names.ts';
import { wishToJoin } from './wishes.ts';

const NO_SEAT = refuse('no-seat', 'That seat is gone, or its room has been closed. Join again with a name.');
const TOO_MANY_TRIES = refuse(
  'too-many-tries',
  'Too many wrong codes have come from here. Try again in a minute.',
);

export interface Place {
  readonly code: string;
  readonly room: LiveRoom;
  readonly seat: number;
}

/** A token has 128 random bits, so a plain hash is enough. */
const hashed = (secret: string) => createHash('sha256').update(secret).digest();

/** Decides who gets in, and as whom. */
export class Door {
  readonly #rooms: LiveRooms;
  readonly #limits: Limits;
  readonly #key: string | undefined;
  readonly #wrongCodes: Allowances;
  readonly #newRooms: Allowances;

  constructor(rooms: LiveRooms, limits: Limits, key: string | undefined) {
    this.#rooms = rooms;
    this.#limits = limits;
    this.#key = key;
    this.#wrongCodes = new Allowances(limits.wrongCodes);
    this.#newRooms = new Allowances(limits.newRooms);
  }

  async admit(screen: Screen, address: string, hello: Hello): Promise<Result<Place>> {
    const token = hashed(hello.token).toString('base64url');
    if (hello.as === 'host') {
      const code = await this.#open(hello, token, address);
      return code.ok ? this.#enter(screen, code.value, token, hello) : code;
    }
    const code = readRoomCode(hello.code);
    if (hello.as === 'returning') {
      // A token gets back in, however many wrong codes the neighbours have typed. A wrong one has the
      // same answer as a wrong code, or it would tell which codes exist.
      const place = code === undefined ? NO_SEAT : await this.#enter(screen, code, token, hello);
      return place === NO_ROOM ? NO_SEAT : place;
    }
    const found = code === undefined ? NO_ROOM : await this.#rooms.at(code).look(() => ok(code));
    // Counted after the search, so that guesses made all at once do not slip past together.
    const guesses = this.#wrongCodes.of(address);
    if (found === NO_ROOM ? !guesses.take() : guesses.left < 1) return TOO_MANY_TRIES;
    if (!found.ok) return found;
    return isOffensive(hello.name)
      ? refuse('bad-name', 'That name is not allowed here. Choose another.')
      : this.#enter(screen, found.value, token, hello);
  }

  forgetIdle(): void {
    this.#wrongCodes.forgetIdle();
    this.#newRooms.forgetIdle();
  }

  async #open(
    { key, setup }: Hello & { as: 'host' },
    token: string,
    address: string,
  ): Promise<Result<string>> {
    if (this.#key !== undefined && key === undefined) {
      return refuse('needs-key', 'This server asks for a key to open a room. Get it from whoever runs it.');
    }
    if (this.#key !== undefined && this.#wrongCodes.of(address).left < 1) return TOO_MANY_TRIES;
    if (this.#key !== undefined && !timingSafeEqual(hashed(key ?? ''), hashed(this.#key))) {
      this.#wrongCodes.of(address).take();
      return refuse('wrong-key', 'That is not the key of this server.');
    }
    if (!this.#newRooms.of(address).take()) {
      return refuse(
        'too-many-rooms',
        'Too many rooms have been opened from here. Try again in a few minutes.',
      );
    }
    const plan = await parseRoomConfig(setup);
    return plan.ok ? this.#rooms.create(token, plan.value) : plan;
  }

  async #enter(screen: Screen, code: string, token: string, hello: Hello): Promise<Result<Place>> {
    const asHost = hello.as === 'returning' ? hello.host : hello.as === 'host';
    const find = (room: Room) => {
      const seat = room.seatWith(token);
      return seat !== undefined && (seat === HOST) === asHost ? ok(seat) : NO_SEAT;
    };
    const joining =
      hello.as === 'player'
        ? wishToJoin({ do: 'join', token, name: hello.name, cards: hello.cards }, this.#limits.players)
        : undefined;
    const room = this.#rooms.at(code);
    const seat = await room.enter(screen, find, joining);
    return seat.ok ? ok({ code, room, seat: seat.value }) : seat;
  }
}
