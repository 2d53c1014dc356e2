import { setImmediate as nextTick } from 'node:timers/promises';

export interface Deferred<Answer> {
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

type Handler<Request, Answer> = (batch: readonly (Request & Deferred<Answer>)[]) => Promise<void>;

/** Handles requests in batches: all that came in one tick, or while the last batch was being handled. */
export class Batcher<Request, Answer> {
  readonly #maxSize: number;
  readonly #handle: Handler<Request, Answer>;
  readonly #queue: (Request & Deferred<Answer>)[] = [];
  #running = false;

  /** `handle` settles each request. If it rejects, so do the requests that it has not settled. */
  constructor(maxSize: number, handle: Handler<Request, Answer>) {
    this.#maxSize = maxSize;
    this.#handle = handle;
  }

  submit(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ ...request, resolve, reject });
      if (!this.#running) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#queue.length > 0) {
      await nextTick();
      const batch = this.#queue.splice(0, this.#maxSize);
      await this.#handle(batch).catch((error) => {
        for (const { reject } of batch) reject(error);
      });
    }
    this.#running = false;
  }
}
