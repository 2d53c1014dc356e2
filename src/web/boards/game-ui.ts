import type { ComponentChildren, ComponentType } from 'preact';
import type { PencilMarks } from '../../coach/logic/next-deduction.ts';
import type { Status, Wording } from '../../core/game.ts';
import type { Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { GameOf, HandOf, OptionsOf, SessionOf, ViewOf } from '../../games/games.ts';
import type { Tile } from '../../games/ghosts/board.ts';
import type { FilteredEntries } from '../../games/word-options.ts';
import type { Message } from '../../i18n/messages.ts';
import type { PuzzleVariant } from '../../play/variant-title.ts';
import type { WordSource } from '../lists/word-source.ts';
import type { Tone } from '../play/chimes.ts';
import type { Preferences } from '../preferences.ts';
import type { Store } from '../ui/subscriptions.ts';
import type { TileFace } from './ghosts/tiles.tsx';

/** The coach's hint for one view. */
export interface BoardHint {
  readonly view: object;
  readonly text: ComponentChildren;
  /** The advised move. A logic puzzle's hint has none, because it would be the answer. */
  readonly move?: string;
  /** How a tile that is not yet flipped shows its chance of a ghost. */
  readonly shade?: ((tile: Tile) => TileFace) | undefined;
}

/** What the player has done on a board that is not yet a move. A solo game saves it. */
export interface BoardDraft {
  /** The guess that is being typed. */
  readonly guess?: string | undefined;
  /** False in a daily Hangman until its clue is asked for. */
  readonly clueShown?: boolean | undefined;
  /** While true, pressing a symbol or a tile marks it and makes no move. */
  readonly pencil?: boolean | undefined;
  readonly marks?: PencilMarks | undefined;
}

/** What the features that load on demand add to a board. A plain game has none of it. */
export interface BoardExtras {
  /** Draws a letter or a symbol, on a key or elsewhere. */
  readonly face?: (symbol: string, isKey?: boolean) => ComponentChildren;
  /** Names a symbol for a screen reader. */
  readonly name?: (symbol: string) => string;
  /** Takes the symbols that would be typed. */
  readonly mark?: (symbol: string) => void;
  /** Goes at the start of the scene. */
  readonly picture?: ComponentChildren;
  /** Goes beside the clue, or below the announcement. */
  readonly controls?: ComponentChildren;
}

export interface BoardProps<Id extends GameId> {
  readonly view: ViewOf<Id>;
  readonly status: Status;
  readonly answer: string | undefined;
  readonly hand: (seat: number) => HandOf<Id> | undefined;
  /** Says whether the move was accepted. The reason for a refusal appears in `message`. */
  readonly play: (move: string) => Promise<boolean>;
  /** The move that waits for a room's answer. Until it comes, `play` drops other moves. */
  readonly pending?: string | undefined;
  /** True when no move can be made: the game is over or paused, or it is another player's turn. */
  readonly locked: boolean;
  /** The line that announces each move. Keep it in one place, or screen readers lose track of it. */
  readonly message: ComponentChildren;
  /** Takes the place of the controls once the game is over. */
  readonly ending: ComponentChildren;
  readonly draft: Store<BoardDraft>;
  readonly advice?: BoardHint | undefined;
  /** The device's, with any overrides. */
  readonly preferences: Preferences;
  readonly extras: BoardExtras;
}

/** What a player chooses before a game. */
export interface GameSettings<Id extends GameId> {
  readonly options: OptionsOf<Id>;
  readonly words?: WordSource | undefined;
  readonly teams?: number | undefined;
  /** The interface's language when these were chosen, unless it was English. */
  readonly locale?: string | undefined;
}

export interface SettingsProps<Id extends GameId> {
  readonly settings: GameSettings<Id>;
  readonly onChange: (settings: GameSettings<Id>) => void;
  /** Leaves out the choice of a variant, where none can be played. */
  readonly isClassicOnly?: boolean;
}

export interface SecretProps<Id extends GameId> {
  readonly options: OptionsOf<Id>;
  readonly onChange: (options: OptionsOf<Id>) => void;
  /** Keeps the secret off a screen that others can see. */
  readonly isMasked?: boolean | undefined;
}

/** The forms of a game, which load only when they are opened. */
export interface Forms<Id extends GameId> {
  /** The rule settings. Rooms use them too. */
  readonly Settings: ComponentType<SettingsProps<Id>>;
  /** How the game looks on this device. `hasWords` is false where the secret is known to be no word. */
  readonly Appearance?: ComponentType<{ hasWords?: boolean }>;
  /** A secret for someone else to find, and the options that it starts from. */
  readonly secret?: {
    readonly Fields: ComponentType<SecretProps<Id>>;
    /** The option that holds the secret itself. */
    readonly option: keyof OptionsOf<Id> & string;
    blank(view: ViewOf<Id>): OptionsOf<Id>;
    /** What is missing from the form. The rules would name options that the form does not have. */
    check(options: OptionsOf<Id>): Message | undefined;
  };
}

/** What draws a game. It holds no rules, so that a phone in a room does not load them. */
export interface BoardUi<Id extends GameId> {
  readonly id: Id;
  readonly wording: Wording<ViewOf<Id>>;
  /** How to play it from a keyboard. */
  keyboardHelp(): string;
  readonly Board: ComponentType<BoardProps<Id>>;
  forms(): Promise<{ default: Forms<Id> }>;
  /** Set where symbols or tiles take pencil marks. */
  readonly hasPencil?: true;
  /** How the latest move sounds. */
  tone(view: ViewOf<Id>, before: ViewOf<Id>): Tone;
}

/** Another way to play a game. It has saved games of its own, so the plain game never meets its rules. */
export interface VariantUi<Id extends GameId> {
  readonly id: PuzzleVariant;
  /** The options of its first game. */
  readonly options: OptionsOf<Id>;
  /** A daily puzzle's `date` takes the place of the variant's name, as a phone has no room for both. */
  title(view: ViewOf<Id>, date?: string): string;
  dealDaily(date: string): Promise<Result<SessionOf<Id>>>;
}

/** A game that is played on this device. */
export interface GameUi<Id extends GameId> extends BoardUi<Id> {
  readonly game: GameOf<Id>;
  readonly variant?: VariantUi<Id>;
  /** Shown before the first move, once for each time that the page is opened. */
  readonly Start?: ComponentType<{ view: ViewOf<Id>; onStart: () => void }> | undefined;
  /** Set where the game deals a list one word at a time. */
  filterPlayable?(options: OptionsOf<Id>): Result<FilteredEntries>;
  /** Set where the game has a solver, which gives hints, reviews and par. */
  readonly isCoached?: true;
  /** Set where Space is no move, so that it can start the next game. */
  readonly spaceRestarts?: true;
}
