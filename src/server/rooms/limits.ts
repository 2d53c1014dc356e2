/** `burst` at once, and `perSecond` from then on. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export interface Limits {
  readonly rooms: number;
  /** In one room. */
  readonly players: number;
  /** In one room's log, which must fit in memory. */
  readonly entries: number;
  readonly bulk: number;
  readonly screensPerSeat: number;
  readonly keepMs: number;
  /** How long a connection may stay without taking a seat. */
  readonly helloMs: number;
  /** The bytes that may wait for one connection to read them. */
  readonly backlog: number;
  /** For one connection. */
  readonly messages: Rate;
  /** For one IP address, which a whole school may share. */
  readonly wrongCodes: Rate;
  readonly newRooms: Rate;
}

export const HOUR_MS = 3_600_000;

export const LIMITS: Limits = {
  rooms: 2000,
  players: 10_000,
  entries: 1_000_000,
  bulk: 20_000_000,
  screensPerSeat: 8,
  keepMs: 24 * HOUR_MS,
  helloMs: 30_000,
  backlog: 500_000,
  messages: { burst: 300, perSecond: 50 },
  wrongCodes: { burst: 200, perSecond: 2 },
  newRooms: { burst: 300, perSecond: 1 / 120 },
};

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  get left(): number {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * this.#rate.perSecond;
    this.#left = Math.min(this.#rate.burst, this.#left + earned);
    this.#countedAt = now;
    return this.#left;
  }

  take(cost = 1): boolean {
    if (this.left < cost) return false;
    this.#left -= cost;
    return true;
  }
}

/** An allowance for each address. */
export class Allowances {
  readonly #rate: Rate;
  readonly #byAddress = new Map<string, Allowance>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(address: string): Allowance {
    const allowance = this.#byAddress.get(address) ?? new Allowance(this.#rate);
    this.#byAddress.set(address, allowance);
    return allowance;
  }

  forgetIdle(): void {
    for (const [address, { left }] of this.#byAddress) {
      if (left === this.#rate.burst) this.#byAddress.delete(address);
    }
  }
}
