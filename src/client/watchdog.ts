/** The server pings more often than this, so an idle connection costs no extra messages. */
const IDLE_MS = 9000;
const ANSWER_MS = 1000;
const PING_MS = 2000;
/** A busy server may still answer, and a reconnect would add to its load. */
const STALL_MS = 3000;
/** A phone that wakes or changes network has often lost its connection. */
const WAKE_EVENTS = ['visibilitychange', 'pageshow', 'online', 'offline'];
/** In Node, the global object has no events. */
const page = globalThis as Partial<EventTarget>;

interface WatchdogHandlers {
  ping(): void;
  stallChanged(): void;
  dead(): void;
}

/** Notices a connection that is open but silent: it pings, then reports a stall, and then gives up. */
export class Watchdog {
  isStalled = false;
  readonly #handlers: WatchdogHandlers;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isPinging = false;

  constructor(handlers: WatchdogHandlers) {
    this.#handlers = handlers;
  }

  start(): void {
    for (const event of WAKE_EVENTS) page.addEventListener?.(event, this.#ping);
    this.#after(IDLE_MS, this.#ping);
  }

  stop(): void {
    for (const event of WAKE_EVENTS) page.removeEventListener?.(event, this.#ping);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isPinging = false;
    this.isStalled = false;
  }

  /** Call it for every packet from the server. */
  heard(): void {
    if (this.#timer === undefined) return;
    this.#isPinging = false;
    this.#after(IDLE_MS, this.#ping);
    this.#setStalled(false);
  }

  /** Call it for every request. */
  expectAnswer(withinMs = ANSWER_MS): void {
    if (!this.#isPinging) this.#after(withinMs, this.#ping);
  }

  readonly #ping = (): void => {
    if (this.#isPinging) return;
    this.#isPinging = true;
    this.#after(PING_MS, () => {
      this.#after(STALL_MS, this.#handlers.dead);
      this.#setStalled(true);
    });
    this.#handlers.ping();
  };

  #setStalled(isStalled: boolean): void {
    if (isStalled === this.isStalled) return;
    this.isStalled = isStalled;
    this.#handlers.stallChanged();
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
