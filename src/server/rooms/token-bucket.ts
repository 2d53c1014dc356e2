/** `burst` at once, and `perSecond` from then on. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export class TokenBucket {
  readonly #rate: Rate;
  #tokens: number;
  #refilledAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#tokens = rate.burst;
  }

  get tokens(): number {
    const now = performance.now();
    const earned = ((now - this.#refilledAt) / 1000) * this.#rate.perSecond;
    this.#tokens = Math.min(this.#rate.burst, this.#tokens + earned);
    this.#refilledAt = now;
    return this.#tokens;
  }

  take(cost = 1): boolean {
    if (this.tokens < cost) return false;
    this.#tokens -= cost;
    return true;
  }

  refund(): void {
    this.#tokens++;
  }
}

/** A bucket for each key, such as an IP address. */
export class TokenBuckets {
  readonly #rate: Rate;
  readonly #buckets = new Map<string, TokenBucket>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(key: string): TokenBucket {
    const bucket = this.#buckets.get(key) ?? new TokenBucket(this.#rate);
    this.#buckets.set(key, bucket);
    return bucket;
  }

  /** Frees the memory of buckets that are full again. */
  prune(): void {
    for (const [key, { tokens }] of this.#buckets) {
      if (tokens === this.#rate.burst) this.#buckets.delete(key);
    }
  }
}
