import { createInterface, type Interface } from 'node:readline';

// Just past the longest puzzle code, so that a line that is cut here is still refused as too long.
const MAX_LINE_LENGTH = 2_000_001;

/** Lines in the order that they came, however far ahead they were typed. */
export class LineQueue {
  readonly #lines: string[] = [];
  #waiting: { promise: Promise<string | undefined>; settle(line: string | undefined): void } | undefined;
  #ended = false;

  get empty(): boolean {
    return this.#lines.length === 0;
  }

  get ended(): boolean {
    return this.#ended && this.empty;
  }

  add(line: string): void {
    if (this.#waiting) this.#settle(line.trim());
    else this.#lines.push(line.trim());
  }

  putBack(line: string): void {
    this.#lines.unshift(line);
  }

  end(): void {
    this.#ended = true;
    this.#settle(undefined);
  }

  /** Ends at once, without the lines that are still waiting. */
  interrupt(): void {
    this.#lines.length = 0;
    this.end();
  }

  next(): Promise<string | undefined> {
    if (this.#ended || !this.empty) return Promise.resolve(this.#lines.shift());
    if (!this.#waiting) {
      let settle: (line: string | undefined) => void = () => {};
      const promise = new Promise<string | undefined>((resolve) => {
        settle = resolve;
      });
      this.#waiting = { promise, settle };
    }
    return this.#waiting.promise;
  }

  #settle(line: string | undefined): void {
    this.#waiting?.settle(line);
    this.#waiting = undefined;
  }
}

/** Edits a line key by key and echoes nothing: drawing it is left to the caller. */
export function openKeyboard(): Interface {
  // With no history, the up arrow cannot bring a secret back.
  return createInterface({ input: process.stdin, terminal: true, historySize: 0 });
}

/** Standard input, read no further ahead than it is used, and with a limit to a line's length. */
export class InputLines {
  readonly #queue = new LineQueue();
  #partial = '';

  readonly #onData = (chunk: string) => {
    const lines = (this.#partial + chunk).split('\n');
    this.#partial = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
    for (const line of lines) this.#queue.add(line);
    if (lines.length > 0) process.stdin.pause();
  };

  readonly #onEnd = () => {
    if (this.#partial !== '') this.#queue.add(this.#partial);
    this.#queue.end();
  };

  readonly #onInterrupt = () => this.#queue.interrupt();

  constructor() {
    process.stdin.setEncoding('utf8').pause().on('data', this.#onData);
    process.stdin.on('end', this.#onEnd).on('error', this.#onEnd);
    process.once('SIGINT', this.#onInterrupt);
  }

  get ended(): boolean {
    return this.#queue.ended;
  }

  next(): Promise<string | undefined> {
    if (this.#queue.empty) process.stdin.resume();
    return this.#queue.next();
  }

  /** Turns a terminal's echo off at once, until the line is complete. */
  async nextUnseen(): Promise<string | undefined> {
    if (!process.stdin.isTTY || !this.#queue.empty) return this.next();
    process.stdin.off('data', this.#onData);
    const keyboard = openKeyboard().on('close', this.#onInterrupt);
    keyboard.once('line', (line) => this.#queue.add(line));
    const line = await this.#queue.next();
    keyboard.off('close', this.#onInterrupt).close();
    process.stdin.on('data', this.#onData);
    return line;
  }

  close(): void {
    process.off('SIGINT', this.#onInterrupt);
    process.stdin.destroy();
  }
}
