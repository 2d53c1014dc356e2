import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { freshSeed } from '../../core/random.ts';
import { type Result, refuse } from '../../core/result.ts';
import { localize, msg, t } from '../../i18n/messages.ts';
import { dataFolder } from '../../server/data-folder.ts';

export type Warn = (message: string) => void;

const MAX_FILE_BYTES = 2 ** 25;

/** A name that no other terminal will choose. */
export function uniqueName(): string {
  return `${Date.now().toString(36)}-${freshSeed().slice(0, 8)}.json`;
}

/**
 * A folder of JSON files. Each file has one writer, so two terminals need no lock and lose nothing.
 * A folder that cannot be used is reported once, and play goes on.
 */
export class Folder {
  readonly #path: string;
  readonly #warn: Warn;
  #failed = false;

  constructor(name: string, warn: Warn) {
    this.#path = join(dataFolder(), name);
    this.#warn = warn;
  }

  /** Newest first. */
  names(): string[] {
    const names = this.#attempt('read', () => readdirSync(this.#path)) ?? [];
    const writtenAt = (name: string) => this.#attempt('read', () => statSync(join(this.#path, name)).mtimeMs);
    return names
      .filter((name) => name.endsWith('.json'))
      .map((name) => ({ name, time: writtenAt(name) ?? 0 }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => name);
  }

  /** A file that `parse` refuses is set aside. */
  read<T>(name: string, parse: (json: unknown) => Result<T>): T | undefined {
    const file = join(this.#path, name);
    const parsed = this.#attempt('read', () => parseFile(file, parse));
    if (!parsed || parsed.ok) return parsed?.value;
    const setAside = join(dataFolder(), 'set-aside');
    const target = join(setAside, `${basename(this.#path)}-${basename(name, '.json')}-${uniqueName()}`);
    this.#attempt('write', () => {
      mkdirSync(setAside, { recursive: true });
      renameSync(file, target);
      this.#warn(`${localize(parsed)} ${t('It is set aside, unchanged, as {path}', { path: target })}`);
    });
    return undefined;
  }

  /** A reader sees all of the old file or all of the new. Says whether it was stored. */
  write(name: string, value: unknown): boolean {
    const draft = join(this.#path, `${name}.draft`);
    const stored = this.#attempt('write', () => {
      mkdirSync(this.#path, { recursive: true, mode: 0o700 });
      try {
        writeFileSync(draft, JSON.stringify(value), { flush: true });
        renameSync(draft, join(this.#path, name));
      } finally {
        rmSync(draft, { force: true });
      }
      return true;
    });
    return stored ?? false;
  }

  remove(name: string): void {
    this.#attempt('write', () => rmSync(join(this.#path, name)));
  }

  #attempt<T>(access: 'read' | 'write', action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      const { code, message, syscall } = error as NodeJS.ErrnoException;
      if (syscall === undefined) throw error;
      // Nothing is stored yet, or another terminal has just taken the file.
      if ((code === 'ENOENT' || code === 'ENOTDIR') && syscall !== 'mkdir') return undefined;
      const problem =
        access === 'read'
          ? t('Saved games and statistics cannot be read ({cause}).', { cause: message })
          : t('Saved games and statistics cannot be written ({cause}).', { cause: message });
      if (!this.#failed) this.#warn(`${problem} ${t('Set PARLOUR_DATA to a folder that you can use.')}`);
      this.#failed = true;
      return undefined;
    }
  }
}

function parseFile<T>(file: string, parse: (json: unknown) => Result<T>): Result<T> {
  const damaged = refuse('damaged', msg('A saved file is damaged.'));
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return damaged;
  const text = readFileSync(file, 'utf8');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return damaged;
  }
  return parse(json);
}
