/** How many secrets may be remembered, over all positions, before starting afresh. */
const CAPACITY = 400_000;
const OVERHEAD = 16;

/**
 * The secrets that fit a run of replies. It remembers recent positions, so that the next move of a
 * game sifts only what the last one left. What it remembers never changes an answer.
 */
export class Narrowing<Secret, Reply> {
  readonly #all: readonly Secret[];
  readonly #sift: (secrets: readonly Secret[], reply: Reply) => readonly Secret[];
  #next: Remembered<Secret>['next'] = new Map();
  #held = 0;

  constructor(all: readonly Secret[], sift: (secrets: readonly Secret[], reply: Reply) => readonly Secret[]) {
    this.#all = all;
    this.#sift = sift;
  }

  after(replies: readonly Reply[]): readonly Secret[] {
    if (this.#held > CAPACITY) {
      this.#next = new Map();
      this.#held = 0;
    }
    let position: Remembered<Secret> = { secrets: this.#all, next: this.#next };
    for (const reply of replies) {
      const key = JSON.stringify(reply);
      let next = position.next.get(key);
      if (!next) {
        next = { secrets: this.#sift(position.secrets, reply), next: new Map() };
        position.next.set(key, next);
        this.#held += next.secrets.length + OVERHEAD;
      }
      position = next;
    }
    return position.secrets;
  }
}

interface Remembered<Secret> {
  readonly secrets: readonly Secret[];
  readonly next: Map<string, Remembered<Secret>>;
}

/** Makes the value for a key once. */
export function kept<Key, Value>(store: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!store.has(key)) store.set(key, make());
  return store.get(key) as Value;
}
