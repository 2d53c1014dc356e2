import type { Refusal } from '../../core/result.ts';
import type { Entry } from '../entry.ts';

/** Each setting settles something that the reader would otherwise work out from the list. */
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
}

export type ListSetting = keyof ListSettings;

export interface SkippedLine {
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

/** What was chosen where the input was ambiguous. A front end adds its own flag or control for `setting`. */
export interface ListNote {
  readonly setting: ListSetting;
  readonly message: string;
}

export interface WordList {
  readonly entries: Entry[];
  readonly skipped: SkippedLine[];
  readonly notes: ListNote[];
  /** Labels for a column chooser: the first is column 1. */
  readonly columns: string[];
  readonly sheets: string[];
  readonly title?: string;
  readonly lang?: string;
}

export interface ListRefusal extends Refusal {
  /** The setting that would settle it, if one would. */
  readonly setting?: ListSetting;
}

/** A `Result` whose refusal may name a setting. */
export type Reading<T> = { readonly ok: true; readonly value: T } | ListRefusal;

export function refuseFor(setting: ListSetting, code: string, message: string): ListRefusal {
  return { ok: false, code, message, setting };
}
