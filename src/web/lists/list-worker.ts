// Whatever goes through every word of a list runs here, so that a big one never blocks the page.
import { exposeWorker } from '../workers/expose.ts';
import { readSource } from './read-source.ts';
import { fitsOf } from './uses.ts';

const api = { read: readSource, fit: fitsOf };
export type ListApi = typeof api;

exposeWorker(api);
