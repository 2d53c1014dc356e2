import { io, type Socket } from 'socket.io-client';
import { type Outcome, type Refusal, type Result, refuse } from '../core/result.ts';
import { loadCatalogue } from '../i18n/locale.ts';
import { msg } from '../i18n/messages.ts';
import {
  type ClientEvents,
  type EntryRefusal,
  type Hello,
  MAX_MESSAGE_BYTES,
  RETRYABLE_ERRORS,
  type Request,
  type ServerEvents,
  type Update,
  type Welcome,
} from '../rooms/protocol.ts';
import { RoomError } from './room-error.ts';
import { Watchdog } from './watchdog.ts';

const FIRST_CONNECTION_TRIES = 3;
const RETRY_MS = 500;
const ANSWER_TIMEOUT_MS = 15_000;
const ENVELOPE_BYTES = 100;
const MAX_SMALL_REQUEST_BYTES = 10_000;
const LARGE_ANSWERS: readonly Request['do'][] = ['report', 'results'];
const CLOSED = refuse('closed', msg('You have left the room.'));
const TOO_LARGE = refuse(
  'too-large',
  msg('That is too much to send to a room. Use a shorter list of words.'),
);

export type Answer = Outcome | Result<unknown>;

const sizeOf = (message: unknown) => new TextEncoder().encode(JSON.stringify(message)).length;
const isTooLarge = (message: unknown) => sizeOf(message) > MAX_MESSAGE_BYTES - ENVELOPE_BYTES;

interface ConnectionHandlers {
  hello(): Hello;
  updated(update: Update): void;
  welcomed(welcome: Welcome): void;
  /** The socket has closed, and another is being opened. */
  dropped(): void;
  /** `online` has changed although the socket is open. */
  stallChanged(): void;
  ended(reason: EntryRefusal): void;
}

interface QueuedRequest {
  /** Called for each try. */
  build(): Request;
  resolve(answer: Answer): void;
}

/** A socket that reconnects automatically. It sends one request at a time, and repeats it until it is answered. */
export class Connection {
  /** The server's address, without a slash at the end. */
  readonly url: string;
  readonly #socket: Socket<ServerEvents, ClientEvents>;
  readonly #handlers: ConnectionHandlers;
  readonly #watchdog: Watchdog;
  readonly #queue: QueuedRequest[] = [];
  #isSeated = false;
  #isAsking = false;
  #triesLeft = FIRST_CONNECTION_TRIES;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #ended: Refusal | undefined;

  constructor(url: string, handlers: ConnectionHandlers) {
    this.#handlers = handlers;
    const address = parseAddress(url);
    if (isTooLarge(handlers.hello())) throw new RoomError(TOO_LARGE);
    const folder = address.pathname.replace(/\/(index\.html)?$/, '');
    this.url = address.origin + folder;
    const socket: Socket<ServerEvents, ClientEvents> = io(address.origin, {
      path: `${folder}/socket.io`,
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
    this.#watchdog = new Watchdog({
      // Any answer will do, so this also works with a server that does not know the request.
      ping: () => socket.emit('ask', { do: 'ping' }, () => {}),
      stallChanged: handlers.stallChanged,
      dead: () => socket.io.engine.close(),
    });
    socket.on('connect', () => {
      socket.io.engine.on('packet', () => this.#watchdog.heard());
      this.#sendHello();
    });
    socket.on('connect_error', ({ message }) => {
      // Some proxies neither pass a WebSocket nor refuse it.
      if (message === 'timeout')
        socket.io.opts.transports = [...(socket.io.opts.transports as string[])].reverse();
      if (--this.#triesLeft > 0) return;
      const reason = msg('No Parlour answers at {address}. Check the address and the network.', {
        address: address.origin,
      });
      this.end(refuse('unreachable', reason));
    });
    socket.on('disconnect', () => {
      // socket.io buffers what is sent on a dead connection, and would send it before the next hello.
      socket.sendBuffer = [];
      clearTimeout(this.#retry);
      this.#watchdog.stop();
      this.#isSeated = false;
      this.#isAsking = false;
      if (!this.#ended) handlers.dropped();
    });
    socket.on('update', (update, received) => {
      received?.();
      handlers.updated(update);
    });
    socket.on('closed', (reason) => this.end(refuse(reason.code, reason)));
  }

  get online(): boolean {
    return this.#isSeated && !this.#watchdog.isStalled;
  }

  ask(build: () => Request): Promise<Answer> {
    const refusal = this.#ended ?? (isTooLarge(build()) ? TOO_LARGE : undefined);
    if (refusal) return Promise.resolve(refusal);
    return new Promise((resolve) => {
      this.#queue.push({ build, resolve });
      this.#askNext();
    });
  }

  end(reason: EntryRefusal = CLOSED): void {
    if (this.#ended) return;
    this.#ended = reason;
    clearTimeout(this.#retry);
    this.#watchdog.stop();
    this.#socket.disconnect();
    whenTranslatable(reason, () => {
      for (const { resolve } of this.#queue.splice(0)) resolve(reason);
      this.#handlers.ended(reason);
    });
  }

  #sendHello(): void {
    const { id } = this.#socket;
    this.#socket.timeout(ANSWER_TIMEOUT_MS).emit('hello', this.#handlers.hello(), (timeout, result) => {
      if (timeout) return this.#reconnect(id);
      if (!result.ok) {
        // After the first welcome the tries are unlimited. Before it, the caller must learn of the failure.
        if (RETRYABLE_ERRORS.includes(result.code) && --this.#triesLeft > 0) {
          this.#retry = setTimeout(() => this.#sendHello(), RETRY_MS);
          return;
        }
        const { reason = result.code }: EntryRefusal = result;
        return this.end(this.#triesLeft === Infinity ? refuse(reason, result) : result);
      }
      this.#isSeated = true;
      this.#triesLeft = Infinity;
      this.#watchdog.start();
      this.#handlers.welcomed(result.value);
      this.#askNext();
    });
  }

  #askNext(): void {
    const [next] = this.#queue;
    if (!next || !this.#isSeated || this.#isAsking) return;
    this.#isAsking = true;
    const { id } = this.#socket;
    const carryOn = () => {
      this.#isAsking = false;
      this.#askNext();
    };
    const request = next.build();
    // A large message may take seconds to transfer, and a ping would wait behind it.
    const isLarge = LARGE_ANSWERS.includes(request.do) || sizeOf(request) > MAX_SMALL_REQUEST_BYTES;
    this.#watchdog.expectAnswer(isLarge ? ANSWER_TIMEOUT_MS : undefined);
    this.#socket.timeout(ANSWER_TIMEOUT_MS).emit('ask', request, (timeout, answer) => {
      if (timeout) return this.#reconnect(id);
      if (!answer.ok && RETRYABLE_ERRORS.includes(answer.code)) {
        this.#retry = setTimeout(carryOn, RETRY_MS);
        return;
      }
      this.#queue.shift();
      if (answer.ok) next.resolve(answer);
      else whenTranslatable(answer, () => next.resolve(answer));
      carryOn();
    });
  }

  /** Closes the connection `id`, if it is still the current one. socket.io then opens another. */
  #reconnect(id: string | undefined): void {
    if (this.#socket.connected && this.#socket.id === id) this.#socket.io.engine.close();
  }
}

/** Calls `deliver` at once, unless a page must first fetch the translation of the server's refusal. */
function whenTranslatable({ key }: Refusal, deliver: () => void): void {
  const loading = key && loadCatalogue();
  if (loading) loading.then(deliver);
  else deliver();
}

function parseAddress(url: string): URL {
  try {
    const address = new URL(url);
    if (/^https?:$/.test(address.protocol)) return address;
  } catch {
    // Refused below.
  }
  throw new RoomError(refuse('bad-address', msg('The address of a server starts with http:// or https://.')));
}
