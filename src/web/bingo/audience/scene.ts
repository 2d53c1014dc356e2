import type { BingoView } from '../../../games/bingo/view.ts';
import type { Award } from '../../../play/bingo/awards.ts';
import type { Progress } from '../../../play/bingo/progress.ts';
import type { CheckedCard } from '../caller/verdict.tsx';

/** A prize that has just been given. */
export interface Winner {
  readonly award: Award;
  /** The first winning card. There is none if the caller checked it by eye. */
  readonly checked: CheckedCard | undefined;
}

export interface GameScene {
  readonly view: BingoView;
  readonly checked?: CheckedCard | undefined;
  readonly winner?: Winner | undefined;
}

/** How phones join a room. There is no link if they cannot reach it. */
export interface Joining {
  readonly code: string;
  readonly link: string | undefined;
  /** The link as someone without a camera types it. */
  readonly address: string | undefined;
}

/** What the room sees, as plain JSON that another window can draw. */
export interface Scene {
  readonly progress: Progress;
  readonly joining?: Joining | undefined;
  /** None before, between and after the games. */
  readonly game?: GameScene | undefined;
}
