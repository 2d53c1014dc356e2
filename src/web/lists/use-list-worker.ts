import { createWorkerHook } from '../workers/use-worker.ts';
import type { ListApi } from './list-worker.ts';

export const useListWorker = createWorkerHook<ListApi>(
  () => new Worker(new URL('./list-worker.ts', import.meta.url), { type: 'module' }),
);
