import { statSync } from 'node:fs';
import type { GameId } from '../../games/catalogue.ts';
import { loadWords } from '../load-words.ts';
import type { Warn } from '../store/folder.ts';
import type { RuleFlags } from './settings.ts';

/** Turns rule flags into a game's options, and reads the list again whenever its file has changed. */
export class OptionLoader {
  readonly #game: GameId;
  readonly #rules: RuleFlags;
  #loaded: { readonly options: Record<string, unknown>; readonly version: string | undefined } | undefined;

  constructor(game: GameId, rules: RuleFlags) {
    this.#game = game;
    this.#rules = rules;
  }

  /** Differs after each edit of the list's file. Undefined for a pack, a pipe or a missing file. */
  get version(): string | undefined {
    const { words } = this.#rules;
    if (typeof words !== 'string') return undefined;
    try {
      const stats = statSync(words);
      return stats.isFile() ? `${stats.mtimeMs}:${stats.size}` : undefined;
    } catch {
      return undefined;
    }
  }

  /** Gives the same object until the file changes. `warn` is told what the list leaves out. */
  async load(warn: Warn): Promise<Record<string, unknown>> {
    const { version } = this;
    if (!this.#loaded || (version !== undefined && version !== this.#loaded.version)) {
      this.#loaded = { options: await loadWords(this.#game, this.#rules, warn), version };
    }
    return this.#loaded.options;
  }
}
