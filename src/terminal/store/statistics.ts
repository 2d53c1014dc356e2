import { type GameResult, mergeResults, readResults, storedResults } from '../../play/statistics/results.ts';
import { Folder, uniqueName, type Warn } from './folder.ts';

const MAX_RESULTS_PER_FILE = 200;

/** Finished games. Each run adds a file of its own, and reading merges them all. */
export class Statistics {
  readonly #folder: Folder;
  #name: string | undefined;
  #added: GameResult[] = [];

  constructor(warn: Warn) {
    this.#folder = new Folder('results', warn);
  }

  add(result: GameResult): void {
    if (this.#name === undefined || this.#added.length >= MAX_RESULTS_PER_FILE) {
      this.#name = uniqueName();
      this.#added = [];
    }
    this.#added = mergeResults(this.#added, [result]);
    this.#folder.write(this.#name, storedResults(this.#added));
  }

  all(): GameResult[] {
    return mergeResults(this.#folder.names().flatMap((name) => this.#folder.read(name, readResults) ?? []));
  }
}
