import { setImmediate as nextTick } from 'node:timers/promises';

export interface Waiting<Answer> {
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Does requests a group at a time: all that came in one tick, or while the last group was being done. */
export class Groups<Request, Answer> {
  readonly #largest: number;
  readonly #answer: (group: readonly (Request & Waiting<Answer>)[]) => Promise<void>;
  readonly #waiting: (Request & Waiting<Answer>)[] = [];
  #working = false;

  /** `answer` settles each request. If it fails, so do those that it has not settled. */
  constructor(largest: number, answer: (group: readonly (Request & Waiting<Answer>)[]) => Promise<void>) {
    this.#largest = largest;
    this.#answer = answer;
  }

  ask(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ...request, resolve, reject });
      if (!this.#working) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#working = true;
    while (this.#waiting.length > 0) {
      await nextTick();
      const group = this.#waiting.splice(0, this.#largest);
      await this.#answer(group).catch((error) => {
        for (const { reject } of group) reject(error);
      });
    }
    this.#working = false;
  }
}
