import { expose } from 'comlink';

/** What a worker offers. Arguments and results are plain data. */
export type WorkerApi = Record<string, (...args: never[]) => unknown>;

/** Call this once in a worker's entry file. The page calls `api` through `createWorkerClient`. */
export function exposeWorker(api: WorkerApi): void {
  // Safari runs the entry file again when a lazily loaded chunk imports it.
  if ('isExposed' in globalThis) return;
  Object.assign(globalThis, { isExposed: true });
  expose(api);
}
