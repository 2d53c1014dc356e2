import type { ComponentChildren } from 'preact';
import type { Playable } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { HandOf, ViewOf } from '../../games/games.ts';
import type { Entry } from '../../words/entry.ts';
import type { BoardDraft, BoardHint, BoardUi } from '../boards/game-ui.ts';
import type { WordSource } from '../lists/word-source.ts';
import type { Preferences } from '../preferences.ts';
import type { Store } from '../ui/subscriptions.ts';

export interface PlayProps<Id extends GameId> {
  readonly ui: BoardUi<Id>;
  /** A game on this device or in a room. The caller draws `Play` again when it changes. */
  readonly playable: Playable<ViewOf<Id>> & { hand?(seat: number): HandOf<Id> | undefined };
  readonly locked?: boolean;
  /** Added to each move's announcement: for example, whose turn it is. */
  readonly turnNotice?: string | undefined;
  /** The row above the board. */
  readonly statusBar?: ComponentChildren;
  /** What to offer once the game is over. */
  readonly ending?: ComponentChildren;
  /** Takes the place of the announcement. */
  readonly advice?: BoardHint | undefined;
  /** Where to save a half-typed guess and pencil marks. Without it, they last as long as the component. */
  readonly draft?: Store<BoardDraft>;
  /** Take the place of the device's preferences, and do not change them. */
  readonly overrides?: Partial<Preferences> | undefined;
  /** The word and its recording, where this device holds them. "Listen and spell" needs it. */
  readonly secret?: Partial<Entry> | undefined;
  /** The player's own choice of words, which they can be offered to record. */
  readonly words?: WordSource | undefined;
  /** Offers pencil marks, in the games that have them. */
  readonly hasPencil?: boolean;
}
