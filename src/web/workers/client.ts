import { wrap } from 'comlink';
import type { WorkerApi } from './expose.ts';

export interface WorkerClient<Api extends WorkerApi> {
  /** Starts the worker if need be. Rejects if the function throws, or the worker fails or is stopped. */
  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>>;
  /** Ends the worker and its unfinished calls. The next call starts a new one. */
  stop(): void;
  /** False when the next call will start a worker, which has none of the last one's state. */
  readonly isRunning: boolean;
}

/** `start` is `() => new Worker(new URL('./x.ts', import.meta.url), { type: 'module' })`, which Vite finds. */
export function createWorkerClient<Api extends WorkerApi>(start: () => Worker): WorkerClient<Api> {
  let current: ReturnType<typeof connect> | undefined;

  function connect() {
    const worker = start();
    const pending = new Set<(error: unknown) => void>();
    const connection = {
      remote: wrap<Record<string, (...args: unknown[]) => unknown>>(worker),
      pending,
      close(error: unknown) {
        if (current === connection) current = undefined;
        worker.terminate();
        for (const reject of pending) reject(error);
      },
    };
    worker.addEventListener('error', () => connection.close(new Error('The worker did not load.')));
    return connection;
  }

  return {
    call(name, ...args) {
      return new Promise((resolve, reject) => {
        current ??= connect();
        const { remote, pending, close } = current;
        pending.add(reject);
        // A worker never retries an import that failed, so any failure replaces the worker.
        remote[name]?.(...args).then((result) => {
          pending.delete(reject);
          resolve(result as never);
        }, close);
      });
    },
    stop: () => current?.close(new Error('The worker was stopped.')),
    get isRunning() {
      return current !== undefined;
    },
  };
}
