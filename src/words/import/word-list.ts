import { type Refusal, refuse } from '../../core/result.ts';
import type { Message } from '../../i18n/messages.ts';
import type { Entry } from '../entry.ts';
import type { Media } from '../media.ts';
import type { SkippedLine } from './skipped.ts';

/** Each setting fixes something that the reader would otherwise guess. */
export interface ListSettings {
  /** Chooses the Windows code page of a file that is not Unicode, and how capitals are matched. */
  readonly lang?: string | undefined;
  readonly encoding?: string | undefined;
  /** What stands between a word and its clue: any text, or `tab`, `comma`, `semicolon`, `space`, `line` or `none`. */
  readonly separator?: string | undefined;
  /** A header's name, a number from 1, or `all` where every cell is a word. */
  readonly wordColumn?: string | undefined;
  /** A header's name, a number from 1, or `none`. */
  readonly clueColumn?: string | undefined;
  /** A sheet's name, or a number from 1. */
  readonly sheet?: string | undefined;
  /** Whether the list starts with a header or title rather than an entry. */
  readonly header?: boolean | undefined;
  /** The row or line on which the entries begin, from 1. It overrides `header`. */
  readonly startRow?: number | undefined;
}

export type ListSetting = keyof ListSettings;

export interface ReadOptions extends ListSettings {
  /**
   * Gives the words that release 0.1 gave, because a card's ID holds a hash of them.
   * Any change that can alter the words read from a file must be off in this mode.
   */
  readonly legacy?: boolean | undefined;
}

/** A guess that the user should check. A front end adds its own flag or control for `setting`. */
export interface ListNote extends Message {
  readonly setting: ListSetting;
  /** Settings that the reader offers in place of its guess. */
  readonly suggestion?: ListSettings;
}

/** The first rows and what was chosen in them, for a front end to show. Columns count from 0. */
export interface ListGrid {
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
  readonly startRow: number;
  readonly wordColumn: number | 'all';
  readonly clueColumn: number | undefined;
}

export interface WordList {
  readonly entries: Entry[];
  readonly skipped: SkippedLine[];
  readonly notes: ListNote[];
  readonly grid: ListGrid;
  /** The names of a workbook's visible sheets. */
  readonly sheets: string[];
  readonly title?: string;
  /** The language, where the file states it. */
  readonly lang?: string;
  /** The user's own pictures and recordings by id, from a list file. */
  readonly media?: ReadonlyMap<string, Media>;
}

/** Where the choice of cells gave no words, it has the grid and the sheets, to choose again from. */
export interface ListRefusal extends Refusal, Partial<Pick<WordList, 'grid' | 'sheets'>> {
  /** The setting that would fix it, if any. */
  readonly setting?: ListSetting;
}

/** A `Result` whose refusal may name a setting. */
export type ReadResult<T> = { readonly ok: true; readonly value: T } | ListRefusal;

export function refuseFor(setting: ListSetting, code: string, reason: Message): ListRefusal {
  return { ...refuse(code, reason), setting };
}

export function noteFor(setting: ListSetting, message: Message): ListNote {
  return { ...message, setting };
}
