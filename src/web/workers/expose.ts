import { expose } from 'comlink';
import { loadBuiltIns } from '../polyfills/load.ts';

/** What a worker offers. Arguments and results are plain data. */
export type WorkerApi = Record<string, (...args: never[]) => unknown>;

/** Call this once in a worker's entry file. The page calls `api` through `createWorkerClient`. */
export function exposeWorker(api: WorkerApi): void {
  // Safari runs the entry file again when a lazily loaded chunk imports it.
  if ('isExposed' in globalThis) return;
  Object.assign(globalThis, { isExposed: true });
  // Waiting before `expose` would lose the first messages, so each call waits instead.
  const ready = loadBuiltIns();
  const functions = Object.entries(api).map(([name, run]) => [
    name,
    (...args: never[]) => ready.then(() => run(...args)),
  ]);
  expose(Object.fromEntries(functions));
}
