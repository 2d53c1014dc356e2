import { io, type Socket } from 'socket.io-client';
import { type Outcome, type Refusal, type Result, refuse } from '../core/result.ts';
import {
  type ClientEvents,
  type Hello,
  MAX_MESSAGE_BYTES,
  RETRYABLE_ERRORS,
  type Request,
  type ServerEvents,
  type Update,
  type Welcome,
} from '../rooms/protocol.ts';

const TRIES_AT_FIRST = 3;
const RETRY_MS = 500;
/** A connection that has died in silence shows itself by not answering. */
const ANSWER_MS = 15_000;
const ENVELOPE_BYTES = 100;
const CLOSED = refuse('closed', 'You have left the room.');
const TOO_LARGE = refuse('too-large', 'That is too much to send to a room. Use a shorter list of words.');

/** Why a room could not be entered. Programs match on `code`. */
export class RoomError extends Error {
  override readonly name = 'RoomError';
  readonly code: string;

  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const isTooLarge = (message: unknown) =>
  new TextEncoder().encode(JSON.stringify(message)).length > MAX_MESSAGE_BYTES - ENVELOPE_BYTES;

export interface Owner {
  hello(): Hello;
  updated(update: Update): void;
  welcomed(welcome: Welcome): void;
  dropped(): void;
  ended(reason: Refusal): void;
}

interface Pending {
  /** Called for each try. */
  compose(): Request;
  resolve(result: Outcome | Result<string>): void;
}

/** A line to a server that mends itself. Requests go one at a time, each until it is answered. */
export class Connection {
  readonly #socket: Socket<ServerEvents, ClientEvents>;
  readonly #owner: Owner;
  readonly #pending: Pending[] = [];
  #seated = false;
  #asking = false;
  #triesLeft = TRIES_AT_FIRST;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #ended: Refusal | undefined;

  constructor(url: string, owner: Owner) {
    this.#owner = owner;
    const address = readAddress(url);
    if (isTooLarge(owner.hello())) throw new RoomError(TOO_LARGE);
    const socket: Socket<ServerEvents, ClientEvents> = io(address.origin, {
      path: `${address.pathname.replace(/\/(index\.html)?$/, '')}/socket.io`,
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      // A load balancer keeps long polling on one server by a cookie, which Node would not send back.
      withCredentials: true,
      timeout: 10_000,
      reconnectionDelay: 250,
      reconnectionDelayMax: 3000,
    });
    this.#socket = socket;
    socket.on('connect', () => this.#greet());
    socket.on('connect_error', ({ message }) => {
      // Some proxies neither pass a WebSocket nor refuse it.
      if (message === 'timeout')
        socket.io.opts.transports = [...(socket.io.opts.transports as string[])].reverse();
      if (--this.#triesLeft > 0) return;
      this.end(
        refuse('unreachable', `No Parlour answers at ${address.origin}. Check the address and the network.`),
      );
    });
    socket.on('disconnect', () => {
      // socket.io holds back what is sent on a lapsed connection, and would send it before the next hello.
      socket.sendBuffer = [];
      clearTimeout(this.#retry);
      this.#seated = false;
      this.#asking = false;
      if (!this.#ended) owner.dropped();
    });
    socket.on('update', (update, received) => {
      received?.();
      owner.updated(update);
    });
    socket.on('closed', ({ code, message }) => this.end(refuse(code, message)));
  }

  get online(): boolean {
    return this.#seated;
  }

  ask(compose: () => Request): Promise<Outcome | Result<string>> {
    const refusal = this.#ended ?? (isTooLarge(compose()) ? TOO_LARGE : undefined);
    if (refusal) return Promise.resolve(refusal);
    return new Promise((resolve) => {
      this.#pending.push({ compose, resolve });
      this.#askNext();
    });
  }

  end(reason = CLOSED): void {
    if (this.#ended) return;
    this.#ended = reason;
    clearTimeout(this.#retry);
    this.#socket.disconnect();
    for (const { resolve } of this.#pending.splice(0)) resolve(reason);
    this.#owner.ended(reason);
  }

  #greet(): void {
    const { id } = this.#socket;
    this.#socket.timeout(ANSWER_MS).emit('hello', this.#owner.hello(), (silence, result) => {
      if (silence) return this.#redial(id);
      if (!result.ok) {
        if (!RETRYABLE_ERRORS.includes(result.code)) return this.end(result);
        // Someone who is not in the room yet should hear of it, and not wait for ever.
        if (--this.#triesLeft === 0) return this.end(result);
        this.#retry = setTimeout(() => this.#greet(), RETRY_MS);
        return;
      }
      this.#seated = true;
      this.#triesLeft = Infinity;
      this.#owner.welcomed(result.value);
      this.#askNext();
    });
  }

  #askNext(): void {
    const [next] = this.#pending;
    if (!next || !this.#seated || this.#asking) return;
    this.#asking = true;
    const { id } = this.#socket;
    const carryOn = () => {
      this.#asking = false;
      this.#askNext();
    };
    this.#socket.timeout(ANSWER_MS).emit('ask', next.compose(), (silence, result) => {
      if (silence) return this.#redial(id);
      if (!result.ok && RETRYABLE_ERRORS.includes(result.code)) {
        this.#retry = setTimeout(carryOn, RETRY_MS);
        return;
      }
      this.#pending.shift();
      next.resolve(result);
      carryOn();
    });
  }

  /** Gives up on the connection `id`, if it is still the current one. Another is made by itself. */
  #redial(id: string | undefined): void {
    if (this.#socket.connected && this.#socket.id === id) this.#socket.io.engine.close();
  }
}

function readAddress(url: string): URL {
  try {
    const address = new URL(url);
    if (/^https?:$/.test(address.protocol)) return address;
  } catch {
    // Told below.
  }
  throw new RoomError(refuse('bad-address', 'The address of a server starts with http:// or https://.'));
}
