/** The cache is cleared once it holds this many secrets, over all positions. */
const CAPACITY = 400_000;
const OVERHEAD = 16;

/**
 * The secrets that fit a sequence of replies. Recent positions are cached, so that each move of a
 * game filters only the secrets that the previous move left.
 */
export class CandidateCache<Secret, Reply> {
  readonly #all: readonly Secret[];
  readonly #filter: (secrets: readonly Secret[], reply: Reply) => readonly Secret[];
  #next: CacheNode<Secret>['next'] = new Map();
  #size = 0;

  constructor(
    all: readonly Secret[],
    filter: (secrets: readonly Secret[], reply: Reply) => readonly Secret[],
  ) {
    this.#all = all;
    this.#filter = filter;
  }

  after(replies: readonly Reply[]): readonly Secret[] {
    if (this.#size > CAPACITY) {
      this.#next = new Map();
      this.#size = 0;
    }
    let position: CacheNode<Secret> = { secrets: this.#all, next: this.#next };
    for (const reply of replies) {
      const key = JSON.stringify(reply);
      let next = position.next.get(key);
      if (!next) {
        next = { secrets: this.#filter(position.secrets, reply), next: new Map() };
        position.next.set(key, next);
        this.#size += next.secrets.length + OVERHEAD;
      }
      position = next;
    }
    return position.secrets;
  }
}

interface CacheNode<Secret> {
  readonly secrets: readonly Secret[];
  readonly next: Map<string, CacheNode<Secret>>;
}
