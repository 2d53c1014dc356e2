import * as v from 'valibot';
import { loadSession } from '../../core/record.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { strictFields, validate } from '../../core/validate.ts';
import { isNewer, tooNew } from '../../core/versions.ts';
import type { GameId } from '../../games/catalogue.ts';
import { GAMES } from '../../games/games.ts';
import { msg } from '../../i18n/messages.ts';
import { type Course, courseSchema } from '../play/course.ts';
import { type Settings, settingsSchema } from '../play/settings.ts';
import { Folder, uniqueName, type Warn } from './folder.ts';

const SAVE_FORMAT = 1;
const MOST_KEPT = 50;

/** A game, with what is needed to go on to the next one. */
export interface SavedGame {
  readonly session: Session;
  readonly settings: Settings;
  readonly course: Course;
}

const saveSchema = strictFields({
  format: v.literal(SAVE_FORMAT, 'Its format is unknown.'),
  record: v.unknown(),
  settings: settingsSchema,
  course: courseSchema,
});

function readSave(game: GameId, json: unknown): Result<SavedGame> {
  if (isNewer(json, 'format', SAVE_FORMAT)) return tooNew(msg('The saved game was made by a newer Parlour.'));
  const save = validate(saveSchema, json, 'damaged');
  if (!save.ok) return refuse('damaged', `The saved game is damaged. ${save.message}`);
  const { record, settings, course } = save.value;
  const session = loadSession<object, unknown>(GAMES[game], record);
  return session.ok ? ok({ session: session.value, settings, course }) : session;
}

/** This terminal's place among the saved games of one kind: a game, or its puzzle of one day. */
export class SavedGames {
  readonly #game: GameId;
  readonly #folder: Folder;
  readonly #prefix: string;
  #name: string | undefined;
  /** The file that the game was taken from, until it is safe under this terminal's own name. */
  #taken: { readonly name: string; readonly text: string } | undefined;
  #stored = false;

  constructor(game: GameId, warn: Warn, daily?: string) {
    this.#game = game;
    this.#folder = new Folder(`games/${game}${daily ? '-daily' : ''}`, warn);
    this.#prefix = daily ? `${daily}-` : '';
  }

  /** Whether this terminal's game can be resumed. */
  get stored(): boolean {
    return this.#stored;
  }

  get anyLeft(): boolean {
    return this.#others().length > 0;
  }

  /** The latest that can be read, which is played on from here. */
  take(): SavedGame | undefined {
    for (const name of this.#others()) {
      let text = '';
      const saved = this.#folder.read(name, (json) => {
        text = JSON.stringify(json);
        return readSave(this.#game, json);
      });
      if (!saved) continue;
      this.#taken = { name, text };
      this.#stored = true;
      return saved;
    }
    return undefined;
  }

  save({ session, settings, course }: SavedGame): void {
    const isFirst = this.#name === undefined;
    this.#name ??= this.#prefix + uniqueName();
    const save = { format: SAVE_FORMAT, record: session.record(), settings, course };
    this.#stored = this.#folder.write(this.#name, save);
    if (!this.#stored) return;
    this.#dropTaken();
    if (isFirst) this.#dropOldest();
  }

  forget(): void {
    this.#dropTaken();
    if (this.#name !== undefined) this.#folder.remove(this.#name);
    this.#stored = false;
  }

  #others(): string[] {
    return this.#folder.names().filter((name) => name.startsWith(this.#prefix) && name !== this.#name);
  }

  /** The terminal that wrote the file may still be open, and have played on in it. */
  #dropTaken(): void {
    if (!this.#taken) return;
    const { name, text } = this.#taken;
    if (this.#folder.read(name, (json) => ok(JSON.stringify(json))) === text) this.#folder.remove(name);
    this.#taken = undefined;
  }

  /** Reads each first, so that one that is damaged or newer is set aside instead. */
  #dropOldest(): void {
    for (const name of this.#folder.names().slice(MOST_KEPT)) {
      if (this.#folder.read(name, (json) => readSave(this.#game, json))) this.#folder.remove(name);
    }
  }
}
