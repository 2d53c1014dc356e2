import { ok } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import { Folder, uniqueName, type Warn } from './folder.ts';
import { isOfVariant, readSave, type SavedGame, writeSave } from './save-format.ts';

const MAX_SAVED_GAMES = 50;

/** The saves of one game, or of its puzzle of one day. This terminal writes only to a file of its own. */
export class SavedGames {
  readonly #game: GameId;
  readonly #folder: Folder;
  readonly #prefix: string;
  #name: string | undefined;
  /** The file that the game was taken from, until it is safe under this terminal's own name. */
  #taken: { readonly name: string; readonly text: string } | undefined;
  #isSaved = false;

  constructor(game: GameId, warn: Warn, daily?: string, variant?: string) {
    this.#game = game;
    this.#folder = new Folder(
      `games/${game}${daily ? '-daily' : ''}${daily && variant ? `-${variant}` : ''}`,
      warn,
    );
    this.#prefix = daily ? `${daily}-` : '';
  }

  /** Whether this terminal's game can be resumed. */
  get isSaved(): boolean {
    return this.#isSaved;
  }

  get canResume(): boolean {
    return this.#others().length > 0;
  }

  /** The newest save that can be read, for which the variants must be loaded. The next `save` moves it to this terminal's file. */
  take(): SavedGame | undefined {
    for (const name of this.#others()) {
      let text = '';
      const saved = this.#folder.read(name, (json) => {
        text = JSON.stringify(json);
        return readSave(this.#game, json);
      });
      if (!saved) continue;
      this.#taken = { name, text };
      this.#isSaved = true;
      return saved;
    }
    return undefined;
  }

  save(game: SavedGame): void {
    const isFirst = this.#name === undefined;
    this.#name ??= this.#prefix + uniqueName();
    this.#isSaved = this.#folder.write(this.#name, writeSave(game));
    if (!this.#isSaved) return;
    this.#dropTaken();
    if (isFirst) this.#dropOldest();
  }

  remove(): void {
    this.#dropTaken();
    if (this.#name !== undefined) this.#folder.remove(this.#name);
    this.#isSaved = false;
  }

  #others(): string[] {
    return this.#folder.names().filter((name) => name.startsWith(this.#prefix) && name !== this.#name);
  }

  /** The terminal that wrote the file may still be open, and may have changed it since. */
  #dropTaken(): void {
    if (!this.#taken) return;
    const { name, text } = this.#taken;
    if (this.#folder.read(name, (json) => ok(JSON.stringify(json))) === text) this.#folder.remove(name);
    this.#taken = undefined;
  }

  /** Reads each first, so that one that is damaged or newer is set aside instead. */
  #dropOldest(): void {
    for (const name of this.#folder.names().slice(MAX_SAVED_GAMES)) {
      const check = (json: unknown) => (isOfVariant(json) ? ok<unknown>(json) : readSave(this.#game, json));
      if (this.#folder.read(name, check)) this.#folder.remove(name);
    }
  }
}
