/** A round's playing time, which leaves out its pauses. `at` is always a time from the log. */
export class Stopwatch {
  #startedAt: number;
  #pausedAt: number | undefined;

  constructor(at: number) {
    this.#startedAt = at;
  }

  get paused(): boolean {
    return this.#pausedAt !== undefined;
  }

  read(at: number): number {
    return (this.#pausedAt ?? at) - this.#startedAt;
  }

  /** The time at which it will read `ms`, if it is not paused. */
  reaches(ms: number): number {
    return this.#startedAt + ms;
  }

  pause(at: number): void {
    this.#pausedAt ??= at;
  }

  resume(at: number): void {
    this.#startedAt += at - (this.#pausedAt ?? at);
    this.#pausedAt = undefined;
  }
}
