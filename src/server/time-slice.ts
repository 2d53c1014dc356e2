import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';

const SLICE_MS = 15;
/** A move needs several turns of the event loop. A pause lets it take them all between two slices. */
const PAUSE_MS = 2;

let queue: Promise<void> = Promise.resolve();
let lastPauseAt = 0;

/** Waits for a turn at long work. All rooms share one queue, so many long jobs delay a move no more than one. */
export function waitForTurn(): Promise<void> {
  queue = queue.then(async () => {
    await nextTick();
    if (performance.now() - lastPauseAt < SLICE_MS) return;
    await sleep(PAUSE_MS);
    lastPauseAt = performance.now();
  });
  return queue;
}

/** Keeps a long loop from blocking other rooms: `if (slice.isOver) await slice.next()`. */
export class TimeSlice {
  #endsAt = performance.now() + SLICE_MS;

  get isOver(): boolean {
    return performance.now() >= this.#endsAt;
  }

  async next(): Promise<void> {
    await waitForTurn();
    this.#endsAt = performance.now() + SLICE_MS;
  }
}
